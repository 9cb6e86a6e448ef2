import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { ownsRoom } from "../protocol";
import { Button, ConfirmButton, Dialog } from "../ui";
import type { Collection } from "./collection";
import { ReplayedPhoto } from "./Photo";
import { SaveButton } from "./SaveButton";
import { ShareReplay } from "./share/ShareButton";

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** One picture, large, in a dialog above the others of its game. */
export function Viewer({ collection, index }: { collection: Collection; index: number }): JSX.Element | null {
  const { session } = collection;
  const game = collection.games.value.find(({ indexes }) => indexes.includes(index));
  const pictures = collection.pictures(game?.indexes ?? []);
  const order = [...pictures.keys()];
  const place = order.indexOf(index);
  const picture = pictures.get(index);
  const [replays, setReplays] = useState(0);

  function turn(step: number): void {
    if (picture) collection.show(order.at((place + step) % order.length) ?? "all");
    setReplays(0);
  }

  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (ARROW_STEPS[key]) turn(document.dir === "rtl" ? -ARROW_STEPS[key] : ARROW_STEPS[key]);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  if (!picture) return null;
  const title = t("gallery.position", { number: place + 1, total: order.length });
  return (
    <Dialog wide title={title} onClose={() => collection.show("all")}>
      <div class="gallery-viewer">
        <div aria-live="polite">
          <ReplayedPhoto key={index} picture={picture} replays={replays} />
        </div>
        <div class="gallery-controls">
          <Button icon="back" label={t("gallery.previous")} data-repeats onClick={() => turn(-1)} />
          <Button icon="play" onClick={() => setReplays(replays + 1)}>
            {t("gallery.replay")}
          </Button>
          <Button icon="next" label={t("gallery.next")} data-repeats onClick={() => turn(1)} />
          {ownsRoom(session.room.value) && (
            // An arrow key must not put another picture behind the open question.
            <ConfirmButton
              key={index}
              icon="trash"
              action={t("gallery.wipe")}
              consequence={t("gallery.wipe_text")}
              onConfirm={() => session.command("wipe", { index })}
            />
          )}
          <SaveButton pictures={[picture]} title={picture.term}>
            {t("gallery.save")}
          </SaveButton>
          <ShareReplay picture={picture} />
        </div>
      </div>
    </Dialog>
  );
}
