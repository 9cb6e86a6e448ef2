import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, Icon, toast } from "../ui";
import { CallDialog } from "./CallDialog";
import type { CallProps } from "./call";

/** Red for as long as the microphone or the camera is live, with an icon for each that is. */
function Opener({ call, onClick }: CallProps & { onClick(): void }) {
  const live = [call.microphone, call.camera].filter((source) => source.live).map(({ name }) => name);
  const waiting = call.waiting.value;
  const warning = (waiting || call.unreachable.length > 0) && (
    <span class="call-mark">
      <Icon name={waiting ? "lock" : "warning"} />
    </span>
  );
  const [first, second] = live;
  if (first) {
    const label = t(waiting ? "call.at_door" : `call.live.${second ? "both" : first}`);
    return (
      <Button variant="danger" class="call-button call-live" label={label} onClick={onClick}>
        {live.map((name) => (
          <Icon key={name} name={name} />
        ))}
        {warning}
      </Button>
    );
  }
  if (call.joined.value) {
    return (
      <Button
        class="call-button"
        icon="microphone-off"
        label={t(waiting ? "call.at_door" : "call.live.none")}
        onClick={onClick}
      >
        {warning}
      </Button>
    );
  }
  return (
    <Button variant="good" class="call-button" icon="phone" label={t("call.open")} onClick={onClick}>
      <span class="call-button-text">{t("call.title")}</span>
    </Button>
  );
}

export function CallButton({ call }: CallProps) {
  const [open, setOpen] = useState(false);
  const failure = call.failureText;
  useEffect(() => {
    if (failure && !open) toast(t("call.failed.short"));
  }, [failure !== null]);
  return (
    <>
      <Opener call={call} onClick={() => setOpen(true)} />
      {open && <CallDialog call={call} onClose={() => setOpen(false)} />}
    </>
  );
}
