// The running score of the games that a room plays in one sitting, with what its poster shows.
#pragma once

#include "games/deeds.h"

enum {
    STARS_FOR_WIN = 3,
    STARS_FOR_SECOND = 2,
    STARS_FOR_PLAYING = 1,
    // A game that ends this long after the last one begins a new evening.
    EVENING_BREAK_HOURS = 6,
    // Of each person, the latest awards and pictures are kept.
    MAX_EVENING_MEMENTOS = 3,
};

typedef struct {
    int games;
    // As a Unix time.
    int64_t last_game_at_ms;
    // An array of {"seat","stars","awards","pictures"}, or NULL. It is shared between copies, so it
    // is replaced and never changed.
    json_t *players;
} Evening;

// A game that is over.
typedef struct {
    int64_t ended_at_ms;
    // Those of its summary.
    const json_t *scores;
    const json_t *deeds;
    const json_t *awards;
    int picture_count;
    // Who is still in the room.
    const Roster *roster;
    const Roster *bench;
} EveningGame;

void evening_add_game(Evening *evening, const EveningGame *game);
json_t *evening_view(const Evening *evening);
json_t *evening_save(const Evening *evening);
Evening evening_load(Fields *saved, const char *name, int picture_count);
