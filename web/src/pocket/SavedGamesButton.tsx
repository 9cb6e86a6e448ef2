import { useState } from "preact/hooks";
import { Button, lazy } from "../ui";

const SavedGamesDialog = lazy(async () => (await import("./SavedGamesDialog")).SavedGamesDialog);

export function SavedGamesButton({ inPlay, children }: { inPlay?: string; children: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{children}</Button>
      {open && <SavedGamesDialog inPlay={inPlay} onClose={() => setOpen(false)} />}
    </>
  );
}
