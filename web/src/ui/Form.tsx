import type { ComponentChildren } from "preact";
import { useBusy } from "./busy";

interface FormProps {
  /** Until it has finished, the form can't be sent again. */
  onSubmit(): Promise<unknown>;
  class?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, class: look = "stack", children }: FormProps) {
  const [busy, run] = useBusy();

  function submit(event: Event): void {
    event.preventDefault();
    void run(onSubmit);
  }

  return (
    <form class={look} aria-busy={busy} onSubmit={submit}>
      {children}
    </form>
  );
}
