#pragma once

#include "games/everyone_builds/state.h"

// For the picture on show, once guessing is over (P5).
void builds_score_guesses(Builds *game, Felt *felt, const Roster *roster);
// For the round, once all its pictures have been revealed (P6).
void builds_score_thrift(Builds *game, const Roster *roster);
// Those with the top score (P7).
SeatSet builds_leaders(const Builds *game, const Roster *roster);
