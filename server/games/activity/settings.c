#include "games/activity/settings.h"

#include <string.h>

#include "base/text.h"

enum {
    MIN_TURNS = 3,
    MAX_TURNS = 60,
};

static const char *const DECK_NAMES[] = {"built_in", "mixed", "own", NULL};

const ActivitySettings ACTIVITY_DEFAULTS = {
    .seconds = 60,
    .modes = {true, true, true},
    .deck = DECK_MIXED,
    .turns = 16,
};

static void read_modes(bool modes[MODE_COUNT], Fields *fields) {
    const json_t *names = fields_array(fields, "modes", MODE_COUNT);
    fields_require(fields, "modes", json_array_size(names) > 0);
    memset(modes, 0, MODE_COUNT * sizeof *modes);
    for (size_t i = 0; i < json_array_size(names); i++) {
        int mode = text_index(MODE_NAMES, json_string_value(json_array_get(names, i)));
        fields_require(fields, "modes", mode >= 0);
        if (mode >= 0) {
            modes[mode] = true;
        }
    }
}

void activity_settings_read(ActivitySettings *settings, Fields *fields) {
    settings->seconds =
        fields_int_or(fields, "seconds", MIN_TIMER_S, MAX_TIMER_S, settings->seconds);
    settings->short_track = fields_bool_or(fields, "short_track", settings->short_track);
    settings->swap = fields_bool_or(fields, "swap", settings->swap);
    settings->deck = fields_choice_or(fields, "deck", DECK_NAMES, settings->deck);
    settings->together = fields_bool_or(fields, "together", settings->together);
    settings->turns = fields_int_or(fields, "turns", MIN_TURNS, MAX_TURNS, settings->turns);
    if (fields_has(fields, "modes")) {
        read_modes(settings->modes, fields);
    }
}

json_t *activity_settings_json(const ActivitySettings *settings) {
    json_t *json = json_object();
    put_int(json, "seconds", settings->seconds);
    put_bool(json, "short_track", settings->short_track);
    json_t *modes = put_array(json, "modes");
    for (Mode mode = MODE_DRAW; mode < MODE_COUNT; mode++) {
        if (settings->modes[mode]) {
            json_array_append_new(modes, json_string(MODE_NAMES[mode]));
        }
    }
    put_bool(json, "swap", settings->swap);
    put_text(json, "deck", DECK_NAMES[settings->deck]);
    put_bool(json, "together", settings->together);
    put_int(json, "turns", settings->turns);
    return json;
}
