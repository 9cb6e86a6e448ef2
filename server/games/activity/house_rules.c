#include "games/activity/house_rules.h"

#include "games/activity/computer/things.h"

static const char *const DECK_NAMES[] = {"built_in", "mixed", "own", NULL};
static const char *const ENDING_NAMES[] = {"finish", "words", "performers", NULL};

const Setting ACTIVITY_SETTINGS[] = {
    {SETTING(Activity, seconds), SETTING_NUMBER, ACTIVITY_SECONDS, .min = MIN_TIMER_S,
     .max = MAX_TIMER_S, .in_pause = true},
    {SETTING(Activity, short_track), SETTING_SWITCH, .usual = false},
    {SETTING(Activity, modes), SETTING_CHOICES, ALL_MODES, .max = MODE_COUNT,
     .choices = MODE_NAMES},
    {SETTING(Activity, swap), SETTING_SWITCH, .usual = false},
    {SETTING(Activity, deck), SETTING_CHOICE, DECK_MIXED, .choices = DECK_NAMES},
    {SETTING(Activity, ends_with), SETTING_CHOICE, ENDS_WITH_FINISH, .choices = ENDING_NAMES},
    {SETTING(Activity, together), SETTING_SWITCH, .usual = false},
    {SETTING(Activity, turns), SETTING_NUMBER, .usual = 16, .min = 3, .max = 60},
    {SETTING(Activity, topics), SETTING_CHOICES, .max = TOPIC_COUNT, .choices = TOPIC_NAMES,
     .is_optional = true},
    {SETTING(Activity, all_open), SETTING_SWITCH, .usual = false},
    {SETTING(Activity, minutes), SETTING_NUMBER, NONE, .min = 1, .max = MAX_GAME_MINUTES,
     .is_optional = true},
    {SETTING(Activity, replay_missed), SETTING_SWITCH, .usual = false},
    {SETTING(Activity, level), SETTING_CHOICE, SKILL_MEDIUM, .choices = SKILL_NAMES},
    {SETTING(Activity, pictures), SETTING_PICTURES, .max = MOST_CHOSEN_PICTURES,
     .has_picture = things_have},
    {0},
};
