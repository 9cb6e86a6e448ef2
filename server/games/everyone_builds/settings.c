#include "games/everyone_builds/everyone_builds.h"

#include "games/everyone_builds/state.h"

const Setting BUILDS_SETTINGS[] = {
    {SETTING(Builds, seconds), SETTING_NUMBER, BUILD_SECONDS, .min = MIN_TIMER_S,
     .max = MAX_TIMER_S, .in_pause = true},
    {SETTING(Builds, rounds), SETTING_NUMBER, USUAL_BUILD_ROUNDS, .min = 1,
     .max = MAX_BUILD_ROUNDS},
    {0},
};
