import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui";

/** It offers every kind of file: the reader explains a wrong one better than a greyed-out name would. */
export function FileButton({ label, onFile }: { label: string; onFile(file: File): unknown }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function take({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    const file = field.files?.[0];
    // Otherwise the same file, once mended, could not be picked again.
    field.value = "";
    if (file) onFile(file);
  }

  return (
    <>
      <Button icon="file" onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
