import "./words.css";
import { type JSX, render } from "preact";
import { useEffect, useMemo } from "preact/hooks";

/** While the caller is shown, a printer gets this instead of the screen, by Ctrl+P too. */
export function usePrintedSheet(content: JSX.Element): void {
  const sheet = useMemo(() => Object.assign(document.createElement("div"), { className: "recap-sheet" }), []);
  useEffect(() => render(content, sheet));
  useEffect(() => {
    document.body.append(sheet);
    document.documentElement.classList.add("prints-recap");
    return () => {
      document.documentElement.classList.remove("prints-recap");
      render(null, sheet);
      sheet.remove();
    };
  }, []);
}
