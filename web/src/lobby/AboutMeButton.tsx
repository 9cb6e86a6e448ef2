import { useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { t } from "../i18n";
import { Button, findSeat, lazy } from "../ui";

const AboutMeDialog = lazy(async () => (await import("./AboutPlayer")).AboutMeDialog);

/** For a device with one player. On a shared one, the same controls are in each seat's dialog. */
export function AboutMeButton({ session }: SessionProps) {
  const room = session.room.value;
  const [isOpen, setOpen] = useState(false);
  const seat = room.mine.length === 1 && findSeat(room, room.mine[0] ?? null);
  if (!seat) return null;
  return (
    <>
      <Button icon="person" onClick={() => setOpen(true)}>
        {t("needs.about")}
      </Button>
      {isOpen && <AboutMeDialog session={session} seat={seat} onClose={() => setOpen(false)} />}
    </>
  );
}
