import { language, languages, setLanguage, t } from "../i18n";
import { Icon } from "./Icon";
import { toast } from "./toast";

export function LanguageSwitch() {
  return (
    <label class="language-switch">
      <Icon name="globe" />
      <select
        class="button"
        aria-label={t("ui.pick_language")}
        value={language.value}
        onChange={(event) =>
          setLanguage(event.currentTarget.value).catch(() => toast(t("refusal.unreachable")))
        }
      >
        {languages.map(({ code, name }) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
