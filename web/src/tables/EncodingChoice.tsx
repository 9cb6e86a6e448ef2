import type { JSX } from "preact";
import { t } from "../i18n";
import { Choice, useLoaded } from "../ui";
import { spellingsOf } from "./encodings";
import { Problem } from "./Notes";
import { localProblem } from "./reading";

interface EncodingChoiceProps {
  file: Blob;
  value: string | undefined;
  onChange(encoding: string): unknown;
}

/** Asks which of a few spellings of one of the file's words is right. */
export function EncodingChoice({ file, value, onChange }: EncodingChoiceProps): JSX.Element | null {
  const spellings = useLoaded(async () => spellingsOf(new Uint8Array(await file.arrayBuffer())), [file]);
  if (!spellings) return null;
  if (spellings.length === 0) return <Problem note={localProblem("not_text")} />;
  const options = spellings.map(({ encoding, sample }) => ({ value: encoding, label: <bdi>{sample}</bdi> }));
  return (
    <div class="table-spellings">
      <Choice label={t("terms.spelling")} value={value ?? ""} options={options} onChange={onChange} />
      {!value && <p class="hint">{t("terms.spelling_hint")}</p>}
    </div>
  );
}
