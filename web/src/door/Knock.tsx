import { useEffect, useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { t } from "../i18n";
import { announce, Button, FitText, lazy, playSound } from "../ui";
import { type Request, requestsTo, requestText } from "./requests";

const RequestsDialog = lazy(async () => (await import("./RequestsDialog")).RequestsDialog);

/** Whoever asks, there is one button in the bar, and one sound: a dialog would take the pen out of the host's hand. */
export function Knock({ session }: SessionProps) {
  const requests = requestsTo(session.room.value);
  const [opened, open] = useState<Request[] | null>(null);
  const [first] = requests;
  useEffect(() => {
    if (!first) return;
    playSound("hop");
    announce(requestText(first));
  }, [Boolean(first)]);

  return (
    <>
      {first && (
        <Button variant="primary" class="top-bar-call" onClick={() => open(requests)}>
          <FitText>{t("door.knocks", { count: requests.length })}</FitText>
        </Button>
      )}
      {opened && <RequestsDialog session={session} requests={opened} onClose={() => open(null)} />}
    </>
  );
}
