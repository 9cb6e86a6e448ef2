import type { SessionProps } from "../connection";
import { GAMES } from "../games/registry";
import { t } from "../i18n";
import { hasOtherLanguages } from "../protocol";
import { LanguageChoice, loaded } from "../ui";
import { OptionToggle } from "./OptionToggle";
import { WayChoice } from "./WayChoice";

/** The host's choices: the game's house rules, then the room's own. */
export function SettingsCard({ session }: SessionProps) {
  const room = session.room.value;
  const Settings = loaded(GAMES[room.game].load)?.Settings;
  return (
    <section class="card stack lobby-settings" aria-labelledby="settings">
      <h2 id="settings">{t("lobby.settings")}</h2>
      <WayChoice session={session} />
      {Settings && <Settings session={session} />}
      <LanguageChoice
        label={t("lobby.terms_language")}
        value={room.language}
        onChange={(language) => session.command("options", { language })}
      />
      {hasOtherLanguages(room) && <OptionToggle session={session} option="one_language" />}
      {!POCKET && <OptionToggle session={session} option="remote" />}
    </section>
  );
}
