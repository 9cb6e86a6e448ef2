#pragma once

#include "games/game.h"

extern const Game ACTIVITY_GAME;

// Its entries from moves.c, view.c and save.c.
extern const MoveRule ACTIVITY_MOVES[];
unsigned activity_roles(const void *state, int seat, const Roster *roster);
json_t *activity_shared_view(const void *state, const Play *play);
json_t *activity_own_view(const void *state, const SeatSet *viewer, const Play *play,
                          const json_t *shared);
json_t *activity_summary(const void *state, const Play *play);
json_t *activity_save(const void *state);
void activity_load(void *state, Fields *saved);
