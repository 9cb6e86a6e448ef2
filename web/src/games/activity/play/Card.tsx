import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../i18n";
import { languageOf } from "../../../protocol";
import { FitText, HoldToReveal } from "../../../ui";
import { ModeSymbol } from "../ModeSymbol";
import { TermPicture } from "../pictures/TermPicture";
import type { CardFace, Result } from "../protocol";
import type { SceneProps } from "../scene";
import { ruleText } from "./narration";
import { ReadAloud } from "./ReadAloud";
import { wordingsOf } from "./wording";

/** A term's length sets the size of its letters, so that any term fits. */
function Term({ text, language }: { text: string; language: string }): JSX.Element {
  const longestWord = Math.max(...text.split(/[\s-]/).map((word) => word.length));
  const style = { "--letters": Math.max(8, longestWord, text.length / 2) };
  return (
    <strong class="act-term" lang={language} style={style}>
      {text}
    </strong>
  );
}

/** A term, below its picture if someone needs that, and above its hint. */
function Face({ scene, face, language }: SceneProps & { face: CardFace; language: string }): JSX.Element {
  return (
    <>
      {scene.pictured && face.picture && <TermPicture class="act-picture" name={face.picture} />}
      <Term text={face.term} language={language} />
      {face.hint && (
        <FitText class="act-hint">
          <bdi>{face.hint}</bdi>
        </FitText>
      )}
    </>
  );
}

/** A term that is out: large in this device's language, and below that in the table's others. */
export function ResultFace({ scene, result }: SceneProps & { result: Result }): JSX.Element {
  const [own, ...others] = wordingsOf(scene.room, result);
  return (
    <>
      <Face scene={scene} face={{ ...result, term: own.text }} language={own.language} />
      {others.length > 0 && (
        <FitText list class="act-hint act-wordings">
          {others.map(({ language, text }, index) => (
            <span key={language}>
              {index > 0 && " · "}
              <bdi lang={language}>{text}</bdi>
            </span>
          ))}
        </FitText>
      )}
    </>
  );
}

/** The term for the performer. `covered` keeps it out of the page except while it is held. */
export function Secret({ scene, covered }: SceneProps & { covered: boolean }): JSX.Element | null {
  const { game, room, shared, pictured } = scene;
  if (!game.secret) return null;
  const { parts } = game.secret;
  const language = languageOf(room, game.performer);
  const secret = (
    <>
      <Face scene={scene} face={game.secret} language={language} />
      {game.mode === "describe" && !pictured && parts.length > 0 && (
        <span class="act-parts">
          {t("activity.card.forbidden")}{" "}
          {parts.map((part) => (
            <s key={part} lang={language}>
              {part}{" "}
            </s>
          ))}
        </span>
      )}
    </>
  );
  if (!covered)
    return (
      <div class="act-secret" data-pictured={pictured}>
        {secret}
      </div>
    );
  const label = shared && game.phase === "ready" ? "activity.card.hold_shared" : "activity.card.hold";
  return (
    <HoldToReveal class="act-secret" label={t(label)} showsHand={pictured}>
      {secret}
    </HoldToReveal>
  );
}

/** This turn's card: its mode and value, around whatever this device may see of it. */
export function Card({ scene, children }: SceneProps & { children: ComponentChildren }): JSX.Element {
  const { game } = scene;
  return (
    <div
      class="act-card"
      data-mode={game.mode}
      data-open={scene.standsOut}
      data-hinted={
        Boolean((game.result ?? game.secret)?.hint) || Object.keys(game.result?.terms ?? {}).length > 1
      }
      data-pictured={scene.pictured}
    >
      <div class="act-card-head">
        <ModeSymbol mode={game.mode} />
        <strong>{t(`activity.mode.${game.mode}`)}</strong>
        <ReadAloud scene={scene} />
        <span class="act-points">{t("activity.worth", { count: game.points })}</span>
      </div>
      <div class="act-card-body">{children}</div>
      {!game.result && <p class="act-card-rule">{ruleText(scene)}</p>}
    </div>
  );
}
