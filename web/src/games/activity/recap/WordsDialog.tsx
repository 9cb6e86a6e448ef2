import "./words.css";
import type { JSX } from "preact";
import { download } from "../../../browser/download";
import { dateText, t } from "../../../i18n";
import { Button, Dialog, Icon } from "../../../ui";
import type { PlayedWord } from "../protocol";
import { fileOfRows } from "../terms/csv";
import { usePrintedSheet } from "./usePrintedSheet";
import { missedFirst, tallyText } from "./words";

interface WordsProps {
  words: PlayedWord[];
  /** Of the terms. */
  language: string;
}

const resultText = ({ guessed }: PlayedWord): string =>
  t(guessed ? "lesson.words.guessed" : "lesson.words.missed");

function WordTable({ words, language }: WordsProps): JSX.Element {
  const hasHints = words.some(({ hint }) => hint);
  return (
    <table class="recap-table">
      <thead>
        <tr>
          <th>{t("lesson.words.term")}</th>
          {hasHints && <th>{t("lesson.words.hint")}</th>}
          <th>{t("lesson.words.result")}</th>
        </tr>
      </thead>
      <tbody>
        {missedFirst(words).map((word) => (
          <tr key={word.term} data-guessed={word.guessed}>
            <th scope="row" lang={language} dir="auto">
              {word.term}
            </th>
            {hasHints && <td dir="auto">{word.hint}</td>}
            <td class="recap-result">
              <Icon name={word.guessed ? "check" : "close"} /> {resultText(word)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function save(words: PlayedWord[]): void {
  const header = [t("lesson.words.term"), t("lesson.words.hint"), t("lesson.words.result")];
  const rows = missedFirst(words).map((word) => [word.term, word.hint, resultText(word)]);
  download(fileOfRows([header, ...rows]), `sandglass-${new Date().toISOString().slice(0, 10)}.csv`);
}

export function WordsDialog({ words, language, onClose }: WordsProps & { onClose(): void }): JSX.Element {
  usePrintedSheet(
    <>
      <h1>{t("lesson.words.title")}</h1>
      <p>{`${dateText(new Date())} · ${tallyText(words)}`}</p>
      <WordTable words={words} language={language} />
    </>,
  );
  return (
    <Dialog stack title={t("lesson.words.title")} onClose={onClose}>
      <div class="actions">
        <Button icon="print" onClick={() => print()}>
          {t("lesson.words.print")}
        </Button>
        <Button icon="download" onClick={() => save(words)}>
          {t("lesson.words.save")}
        </Button>
      </div>
      <WordTable words={words} language={language} />
    </Dialog>
  );
}
