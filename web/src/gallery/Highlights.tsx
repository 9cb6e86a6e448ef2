import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { Avatar, FitText } from "../ui";
import type { Collection } from "./collection";
import { makerText } from "./credits";

/** The game's best pictures, side by side. */
export function Highlights({ collection }: { collection: Collection }): JSX.Element {
  const room = collection.session.room.value;
  useEffect(() => collection.loadPictures(room.highlights), [collection]);
  return (
    <ul class="plain-list gallery-best" aria-label={t("gallery.best")}>
      {[...collection.pictures(room.highlights)].map(([index, picture]) => (
        <li key={index} class="gallery-photo">
          <span class="gallery-art">{picture.show(1)}</span>
          <FitText>
            <span lang={picture.language}>{picture.term}</span>
          </FitText>
          {picture.seat !== undefined && <Avatar room={room} seat={picture.seat} />}
          <span class="sr-only">{makerText(picture)}</span>
        </li>
      ))}
    </ul>
  );
}
