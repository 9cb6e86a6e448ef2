#include "games/leglos/leglos.h"

#include "games/leglos/state.h"

static bool is_on_a_tile(const char *name) {
    return picture_find(name) != NONE;
}

const Setting LEGLOS_SETTINGS[] = {
    {SETTING(Leglos, seconds), SETTING_NUMBER, LEGLOS_SECONDS, .min = MIN_TIMER_S,
     .max = MAX_TIMER_S, .in_pause = true},
    {SETTING(Leglos, advanced), SETTING_SWITCH, .usual = false},
    {SETTING(Leglos, guessing), SETTING_CHOICE, GUESSING_TAP, .choices = GUESSING_NAMES},
    {SETTING(Leglos, first_artist), SETTING_SEAT, .usual = NONE},
    {SETTING(Leglos, level), SETTING_CHOICE, SKILL_MEDIUM, .choices = SKILL_NAMES},
    {SETTING(Leglos, pictures), SETTING_PICTURES, .max = 1, .has_picture = is_on_a_tile},
    {0},
};
