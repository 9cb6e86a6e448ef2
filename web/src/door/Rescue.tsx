/** The rescue code, which makes any device the host. */
import "./rescue.css";
import { useEffect, useId, useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { refusalText, t } from "../i18n";
import { Button, Dialog, Form } from "../ui";

const CODE_SHAPE = /^[A-Z]{12}$/;

interface RescueProps extends SessionProps {
  onClose(): void;
}

/** The code is covered at first, since a whole class may be looking at this screen. */
export function RescueCodeDialog({ session, onClose }: RescueProps) {
  const [code, setCode] = useState("");
  const [covered, setCovered] = useState(true);
  useEffect(() => {
    void session.command("get_rescue_code").then((answer) => {
      if (answer.type === "error") onClose();
      else setCode(answer.code);
    });
  }, []);
  return (
    <Dialog stack title={t("room.rescue_code")} onClose={onClose}>
      <p>{t("room.rescue_code.text", { room: session.code })}</p>
      {covered ? (
        <Button variant="primary" icon="eye" onClick={() => setCovered(false)}>
          {t("room.rescue_code.show")}
        </Button>
      ) : (
        <p class="rescue-code" role="status" translate={false}>
          {code.match(/.{4}/g)?.join(" ")}
        </p>
      )}
      <p class="hint">{t("room.rescue_code.secret")}</p>
      <Button variant={covered ? "plain" : "primary"} icon="check" onClick={onClose}>
        {t("room.rescue_code.done")}
      </Button>
    </Dialog>
  );
}

export function RescueDialog({ session, onClose }: RescueProps) {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const id = useId();

  async function rescue(): Promise<void> {
    const code = text.replace(/[\s\p{P}]/gu, "").toUpperCase();
    if (!CODE_SHAPE.test(code)) return setProblem(t("room.rescue_shape"));
    const refusal = await session.rescue(code);
    if (refusal) setProblem(refusalText(refusal));
    else onClose();
  }

  return (
    <Dialog title={t("room.rescue_title")} onClose={onClose}>
      <Form onSubmit={rescue}>
        <p>{t("room.rescue_text")}</p>
        <label class="field-label" for={id}>
          {t("room.rescue_code")}
        </label>
        <input
          id={id}
          class="input rescue-field"
          value={text}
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
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <Button type="submit" variant="primary" icon="crown">
          {t("room.rescue_go")}
        </Button>
      </Form>
    </Dialog>
  );
}
