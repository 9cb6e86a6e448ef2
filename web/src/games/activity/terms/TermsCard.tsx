import "./terms.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SessionProps } from "../../../connection";
import { t } from "../../../i18n";
import { isViewOf, ownsRoom, type RoomView } from "../../../protocol";
import { Button, Choice, ConfirmButton, lazy, Toggle } from "../../../ui";
import { LessonButton } from "../learning";
import { SecretTermForm } from "./SecretTermForm";

type ActivityRoom = RoomView<"activity">;

const ImportDialog = lazy(async () => (await import("./ImportDialog")).ImportDialog);
const ListDialog = lazy(async () => (await import("./ListDialog")).ListDialog);
const SecretTermsDialog = lazy(async () => (await import("./SecretTermsDialog")).SecretTermsDialog);

/** The own terms as a pile of cards, face down. */
function Pile({ room }: { room: ActivityRoom }): JSX.Element {
  const { listed } = room.terms;
  const from_guests = room.options.allow_guest_terms ? room.terms.from_guests : 0;
  const count = listed + from_guests;
  return (
    <div class="terms-pile" role="status">
      <span class="terms-pile-cards" key={count} aria-hidden="true">
        {count || "?"}
      </span>
      <div>
        {count === 0 && <p>{t(ownsRoom(room) ? "terms.pitch" : "terms.pitch_guest")}</p>}
        {listed > 0 && <p>{t("terms.listed", { count: listed })}</p>}
        {from_guests > 0 && <p>{t("terms.from_guests", { count: from_guests })}</p>}
        {!ownsRoom(room) && room.settings.deck === "built_in" && <p class="hint">{t("terms.unused")}</p>}
      </div>
    </div>
  );
}

function HostTools({ session, room }: SessionProps & { room: ActivityRoom }): JSX.Element {
  const { listed, from_guests } = room.terms;
  const [open, setOpen] = useState<"import" | "list" | "secret" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <div class="actions terms-tools">
        <Button icon="file" onClick={() => setOpen("import")}>
          {t(listed > 0 ? "terms.replace" : "terms.bring")}
        </Button>
        {listed > 0 && (
          <>
            <Button icon="eye" onClick={() => setOpen("list")}>
              {t("terms.show")}
            </Button>
            <ConfirmButton
              icon="trash"
              action={t("terms.clear")}
              consequence={t("terms.clear_text")}
              onConfirm={() => session.command("set_terms", { data: "" })}
            />
          </>
        )}
        {from_guests > 0 && (
          <Button icon="eye" onClick={() => setOpen("secret")}>
            {t("terms.read_secret")}
          </Button>
        )}
        {from_guests > 0 && (
          <ConfirmButton
            icon="trash"
            action={t("terms.clear_secret")}
            consequence={t("terms.clear_secret_text")}
            onConfirm={() => session.command("clear_guest_terms")}
          />
        )}
      </div>
      {listed > 0 && <LessonButton session={session} />}
      {(listed + from_guests > 0 || room.settings.deck !== "mixed") && (
        <Choice
          label={t("terms.deck")}
          value={room.settings.deck}
          options={[...(room.ranges?.deck ?? [])]
            .reverse()
            .map((deck) => ({ value: deck, label: t(`terms.deck.${deck}`) }))}
          onChange={(deck) => session.command("configure", { settings: { deck } })}
        />
      )}
      <Toggle
        label={t("lobby.option.allow_guest_terms")}
        hint={room.options.allow_guest_terms ? undefined : t("lobby.option.allow_guest_terms.hint")}
        value={room.options.allow_guest_terms}
        onChange={(allow_guest_terms) => session.command("options", { allow_guest_terms })}
      />
      {open === "secret" && <SecretTermsDialog session={session} onClose={close} />}
      {open === "import" && <ImportDialog session={session} onClose={close} />}
      {open === "list" && <ListDialog session={session} onClose={close} />}
    </>
  );
}

/** A group's own terms in the lobby: the host's list, and a slot for everyone's secret ones. */
export function TermsCard({ session }: SessionProps): JSX.Element | null {
  const view = session.view.value;
  if (!isViewOf(view, "activity")) return null;
  const { room } = view;
  const mayAdd = room.mine.length > 0 && room.options.allow_guest_terms;
  if (!ownsRoom(room) && !mayAdd) return null;
  return (
    <section class="card stack terms" aria-labelledby="own-terms">
      <h2 id="own-terms">{t("terms.title")}</h2>
      <Pile room={room} />
      {ownsRoom(room) && <HostTools session={session} room={room} />}
      {mayAdd && <SecretTermForm session={session} />}
    </section>
  );
}
