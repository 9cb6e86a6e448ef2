import { useId, useState } from "preact/hooks";
import { transport } from "../connection";
import { refusalText, t } from "../i18n";
import { navigate } from "../navigation";
import { Button, Form } from "../ui";

/** People paste a whole link, a player's or a TV's, as often as they type the code. */
function codeIn(text: string): string {
  return (text.match(/\/(?:r|tv)\/([a-z]{6})\b/i)?.[1] ?? text.replace(/[\s-]/g, "")).toUpperCase();
}

export function CodeForm({ tv = false }: { tv?: boolean }) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const id = useId();

  async function enter(): Promise<void> {
    const code = codeIn(text);
    if (!/^[A-Z]{6}$/.test(code)) return setProblem(t("start.code_shape"));
    const reply = await transport.invite(code);
    if (reply.ok) navigate(tv ? `r/${code}/tv` : `r/${code}`);
    else
      setProblem(reply.refusal.code === "not_found" ? t("refusal.no_such_room") : refusalText(reply.refusal));
  }

  return (
    <Form class="code-form" onSubmit={enter}>
      <label for={id}>{t(tv ? "start.tv_code" : "start.code")}</label>
      <input
        id={id}
        class="input"
        value={text}
        placeholder="______"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={problem !== ""}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setProblem("");
        }}
      />
      <Button type="submit" variant="good">
        {t(tv ? "start.show" : "start.join")}
      </Button>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </Form>
  );
}
