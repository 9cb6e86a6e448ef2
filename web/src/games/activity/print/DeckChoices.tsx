import type { JSX } from "preact";
import { listOf, t } from "../../../i18n";
import { Choice, Picture, toggled } from "../../../ui";
import { TOPIC_PICTURES, TOPICS, type Topic, topicName } from "../pictures/topics";
import { type Card, cardsAbout, type PicturedLine, picturedLines } from "./cards";

const FACES = ["words", "pictures", "both"] as const;

/** What to print of the built-in deck. */
interface DeckChoice {
  faces: (typeof FACES)[number];
  /** None means all. */
  topics: Topic[];
}

export const WHOLE_DECK: DeckChoice = { faces: "words", topics: [] };

export interface Pile {
  cards: Card[];
  pictured: PicturedLine[];
}

export function pickFrom(deck: Card[], { faces, topics }: DeckChoice): Pile {
  const cards = cardsAbout(deck, topics);
  return {
    cards: faces === "pictures" ? [] : cards,
    pictured: faces === "words" ? [] : picturedLines(deck, topics),
  };
}

function TopicChoice({
  topics,
  onChange,
}: {
  topics: Topic[];
  onChange(topics: Topic[]): void;
}): JSX.Element {
  const names = topics.length > 0 ? listOf(topics.map(topicName), "narrow") : t("print.topics.all");
  return (
    <details class="print-topics">
      <summary class="field-label">{t("print.topics", { topics: names })}</summary>
      <fieldset class="choice">
        <legend class="hint">{t("print.topics.pick")}</legend>
        <div class="choice-options">
          {TOPICS.map((topic) => (
            <label key={topic}>
              <input
                type="checkbox"
                checked={topics.includes(topic)}
                onChange={() => onChange(toggled(topics, topic))}
              />
              <span>
                <Picture name={TOPIC_PICTURES[topic]} />
                {topicName(topic)}
              </span>
            </label>
          ))}
        </div>
      </fieldset>
    </details>
  );
}

interface DeckChoicesProps {
  choice: DeckChoice;
  onChange(choice: DeckChoice): void;
}

export function DeckChoices({ choice, onChange }: DeckChoicesProps): JSX.Element {
  return (
    <>
      <Choice
        label={t("print.faces")}
        value={choice.faces}
        options={FACES.map((faces) => ({ value: faces, label: t(`print.faces.${faces}`) }))}
        onChange={(faces) => onChange({ ...choice, faces })}
      />
      {choice.faces !== "words" && <p class="hint">{t("print.faces.hint")}</p>}
      <TopicChoice topics={choice.topics} onChange={(topics) => onChange({ ...choice, topics })} />
    </>
  );
}
