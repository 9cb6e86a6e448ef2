#include "games/leglos/settings.h"

const char *const SKILL_NAMES[] = {"easy", "medium", "hard", NULL};

const LeglosSettings LEGLOS_DEFAULTS = {
    .seconds = 120,
    .guessing = GUESSING_TAP,
    .first_artist = NONE,
    .level = SKILL_MEDIUM,
};

void leglos_settings_read(LeglosSettings *settings, Fields *fields) {
    settings->seconds =
        fields_int_or(fields, "seconds", MIN_TIMER_S, MAX_TIMER_S, settings->seconds);
    settings->advanced = fields_bool_or(fields, "advanced", settings->advanced);
    settings->guessing = fields_choice_or(fields, "guessing", GUESSING_NAMES, settings->guessing);
    settings->level = fields_choice_or(fields, "level", SKILL_NAMES, settings->level);
    if (fields_has(fields, "first_artist")) {
        settings->first_artist = fields_index(fields, "first_artist", MAX_SERIAL);
    }
}

json_t *leglos_settings_json(const LeglosSettings *settings) {
    json_t *json = json_object();
    put_int(json, "seconds", settings->seconds);
    put_bool(json, "advanced", settings->advanced);
    put_text(json, "guessing", GUESSING_NAMES[settings->guessing]);
    put_index(json, "first_artist", settings->first_artist);
    put_text(json, "level", SKILL_NAMES[settings->level]);
    return json;
}
