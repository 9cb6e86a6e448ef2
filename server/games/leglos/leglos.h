#pragma once

#include "games/game.h"

extern const Game LEGLOS_GAME;

// Its entries from settings.c, moves.c, view.c and save.c.
extern const Setting LEGLOS_SETTINGS[];
extern const MoveRule LEGLOS_MOVES[];
unsigned leglos_roles(const void *state, int seat, const Roster *roster);
json_t *leglos_shared_view(const void *state, const Play *play);
json_t *leglos_own_view(const void *state, const SeatSet *viewer, const Play *play,
                        const json_t *shared);
json_t *leglos_summary(const void *state, const Play *play);
Refusal leglos_wipe(void *state, Fields *fields, Play *play);
void leglos_forget_pictures(void *state);
json_t *leglos_save(const void *state);
void leglos_load(void *state, Fields *saved);
