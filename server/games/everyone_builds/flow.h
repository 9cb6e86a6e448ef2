// How the phases of Everyone builds follow each other.
#pragma once

#include "games/everyone_builds/state.h"

void builds_start(void *state, Play *play);
void builds_end(void *state, Play *play);
Refusal builds_wipe(void *state, Fields *fields, Play *play);
int64_t builds_next_deadline(const void *state);
void builds_run_deadline(void *state, Play *play);

// Adds an empty felt with this secret number, for these seats of one device.
void builds_add_felt(Builds *game, const SeatSet *builders, int number, const Roster *roster);
// Goes on to whatever follows this phase.
void builds_move_on(Builds *game, Play *play);
// Does that if all are done building, or all have guessed.
void builds_move_on_if_all_ready(Builds *game, Play *play);
