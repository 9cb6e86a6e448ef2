import type { JSX } from "preact";
import { t } from "../../../i18n";
import type { ListedTerm } from "../../../protocol";
import { toggled } from "../../../ui";

/** Nobody goes through more rows than these by hand. */
const MOST_ROWS = 300;

interface DescribedChoiceProps {
  terms: ListedTerm[];
  value: string[];
  onChange(described: string[]): void;
}

/** In the preview: the rows that are to be described, whatever the track shows. */
export function DescribedChoice({ terms, value, onChange }: DescribedChoiceProps): JSX.Element | null {
  const open = terms.filter(({ mode }) => !mode).slice(0, MOST_ROWS);
  if (open.length === 0) return null;
  return (
    <details class="terms-described">
      <summary>{t("learning.described")}</summary>
      <div>
        {open.map(({ term }) => (
          <label key={term}>
            <input
              type="checkbox"
              checked={value.includes(term)}
              onChange={() => onChange(toggled(value, term))}
            />
            <bdi>{term}</bdi>
          </label>
        ))}
      </div>
    </details>
  );
}
