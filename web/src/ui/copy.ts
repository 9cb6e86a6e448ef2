import { t } from "../i18n";
import { frontLayer } from "./front";
import { toast } from "./toast";

/** Plain HTTP has no clipboard API, but the old command still works there. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "sr-only",
  });
  frontLayer().append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

export async function copyLink(url: string): Promise<void> {
  const copied = await (navigator.clipboard?.writeText(url) ?? Promise.reject()).then(
    () => true,
    () => copyBySelection(url),
  );
  toast(t(copied ? "lobby.copied" : "lobby.not_copied"));
}
