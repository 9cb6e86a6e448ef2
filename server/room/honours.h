// What a room holds for its endings: the deeds of the game in play, the awards of the one that is
// over, and the evening's score.
#pragma once

#include "room/evening.h"

// A zeroed one is empty.
typedef struct {
    Deeds deeds;
    // Shared between copies. NULL while a game is in play.
    json_t *awards;
    Evening evening;
} Honours;

Honours honours_copy(const Honours *honours);
void honours_free(Honours *honours);
// Roughly what it takes in memory.
size_t honours_bytes(const Honours *honours);

void honours_begin_game(Honours *honours);
// Gives the awards, and fills in `game`'s deeds and awards. A game in which nobody did
// anything doesn't count for the evening.
void honours_end_game(Honours *honours, EveningGame game);

// Adds its fields to a room's snapshot.
void honours_save(const Honours *honours, json_t *saved);
Honours honours_load(Fields *saved, int picture_count);
