import { language, languages, setLanguage, t } from "../i18n";
import { Icon } from "./Icon";
import { toast } from "./toast";

interface LanguageProps {
  label: string;
  value: string;
  onChange(code: string): unknown;
}

/** The device's own list lies unseen on a button. It names each language in its script, and needs no font of ours. */
function LanguageSelect({ label, value, onChange }: LanguageProps) {
  function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    const chosen = list.value;
    // The choice may be refused, so only a new `value` changes what is selected.
    list.value = value;
    onChange(chosen);
  }

  return (
    <span class="button language-switch">
      <Icon name="globe" />
      <span lang={value} aria-hidden="true">
        {languages.find(({ code }) => code === value)?.name}
      </span>
      <Icon name="down" />
      <select aria-label={label} value={value} onChange={choose}>
        {languages.map(({ code, name }) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

export function LanguageChoice(props: LanguageProps) {
  return (
    <div class="language-choice">
      <span class="field-label" aria-hidden="true">
        {props.label}
      </span>
      <LanguageSelect {...props} />
    </div>
  );
}

/** Picks this device's language. */
export function LanguageSwitch() {
  const choose = (code: string) => setLanguage(code).catch(() => toast(t("refusal.unreachable")));
  return <LanguageSelect label={t("ui.pick_language")} value={language.value} onChange={choose} />;
}
