#include "base/text.h"
#include "games/activity/activity.h"
#include "games/everyone_builds/everyone_builds.h"
#include "games/game.h"
#include "games/leglos/leglos.h"

const Game *const GAMES[GAME_COUNT] = {&LEGLOS_GAME, &ACTIVITY_GAME, &EVERYONE_BUILDS_GAME};

int game_index(const char *name) {
    for (int i = 0; i < GAME_COUNT; i++) {
        if (text_equal(GAMES[i]->name, name)) {
            return i;
        }
    }
    return NONE;
}

const Game *game_for_more_players(const Game *game) {
    return game == &LEGLOS_GAME ? &EVERYONE_BUILDS_GAME : NULL;
}
