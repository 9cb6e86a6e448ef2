import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Button, Dialog, Icon, Toggle } from "../ui";
import type { CallProps } from "./call";
import type { Source } from "./capture";
import { Faces } from "./Faces";
import { SecureOffer } from "./SecureOffer";

interface PanelProps extends CallProps {
  onClose(): void;
}

function Problem({ children }: { children: ComponentChildren }) {
  if (!children) return null;
  return (
    <p class="call-problem" role="alert">
      <Icon name="warning" />
      {children}
    </p>
  );
}

function Invitation({ call }: CallProps) {
  const count = call.members.value.length;
  return (
    <>
      <p class="call-lead">{count > 0 ? t("call.waiting", { count }) : t("call.invitation")}</p>
      {count > 0 && <Faces call={call} />}
      <Button variant="primary" size="large" icon="microphone" onClick={() => call.join(true)}>
        {t("call.join")}
      </Button>
      <Button icon="muted" onClick={() => call.join(false)}>
        {t("call.join_silently")}
      </Button>
      <p class="hint">{t("call.echo")}</p>
      <p class="hint">{t("call.promise")}</p>
    </>
  );
}

function Waiting({ call }: CallProps) {
  return (
    <>
      <p class="call-lead" role="status">
        {t("call.at_door")}
      </p>
      <p>{t("call.at_door.text")}</p>
      <Button icon="exit" onClick={() => call.leave()}>
        {t("call.leave")}
      </Button>
    </>
  );
}

function SourceToggle({ source }: { source: Source }) {
  return (
    <>
      <Toggle
        label={t(`call.${source.name}`)}
        value={source.live}
        onChange={(on) => (on ? source.turnOn() : source.turnOff())}
      />
      <Problem>{source.problemText}</Problem>
    </>
  );
}

function Controls({ call, onClose }: PanelProps) {
  return (
    <>
      <Faces call={call} />
      <Problem>{call.failureText}</Problem>
      {call.session.room.value.call?.mesh === false && <p class="hint">{t("call.crowded")}</p>}
      <SourceToggle source={call.microphone} />
      <SourceToggle source={call.camera} />
      <Toggle
        label={t("call.sound")}
        hint={t("call.sound.hint")}
        value={call.soundOn.value}
        onChange={(on) => call.setSound(on)}
      />
      <Toggle label={t("call.faces")} value={call.showsFaces.value} onChange={(on) => call.showFaces(on)} />
      <div class="call-actions">
        <Button icon="exit" onClick={() => call.leave()}>
          {t("call.leave")}
        </Button>
        <Button variant="primary" icon="check" onClick={onClose}>
          {t("call.done")}
        </Button>
      </div>
    </>
  );
}

function Panel({ call, onClose }: PanelProps) {
  if (!isSecureContext) return <SecureOffer session={call.session} />;
  if (!window.RTCPeerConnection || !navigator.mediaDevices) return <Problem>{t("call.unsupported")}</Problem>;
  if (call.waiting.value) return <Waiting call={call} />;
  return call.joined.value ? <Controls call={call} onClose={onClose} /> : <Invitation call={call} />;
}

export function CallDialog({ call, onClose }: PanelProps) {
  return (
    <Dialog stack title={t("call.title")} onClose={onClose}>
      <Panel call={call} onClose={onClose} />
    </Dialog>
  );
}
