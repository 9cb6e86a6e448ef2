#pragma once

#include "games/game.h"

extern const Game EVERYONE_BUILDS_GAME;

// Its entries from settings.c, moves.c, view.c, computer.c and save.c.
extern const Setting BUILDS_SETTINGS[];
extern const MoveRule BUILDS_MOVES[];
unsigned builds_roles(const void *state, int seat, const Roster *roster);
json_t *builds_shared_view(const void *state, const Play *play);
json_t *builds_own_view(const void *state, const SeatSet *viewer, const Play *play,
                        const json_t *shared);
json_t *builds_summary(const void *state, const Play *play);
json_t *builds_computer_move(const ComputerTurn *turn);
json_t *builds_save(const void *state);
void builds_load(void *state, Fields *saved);
