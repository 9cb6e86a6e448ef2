import { useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { t } from "../i18n";
import { Button, lazy } from "../ui";

const RescueCodeDialog = lazy(async () => (await import("./Rescue")).RescueCodeDialog);
const RescueDialog = lazy(async () => (await import("./Rescue")).RescueDialog);

/** The host's button shows the code, and anyone else's asks for it. */
export function RescueButton({ session, shows }: SessionProps & { shows?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const Opened = shows ? RescueCodeDialog : RescueDialog;
  return (
    <>
      <Button icon="crown" onClick={() => setOpen(true)}>
        {t(shows ? "room.rescue_code" : "room.have_rescue_code")}
      </Button>
      {isOpen && <Opened session={session} onClose={() => setOpen(false)} />}
    </>
  );
}
