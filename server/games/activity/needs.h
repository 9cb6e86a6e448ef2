// How a turn adapts to players who can't hear or can't see.
#pragma once

#include "games/activity/state.h"

// Whether this turn's clues are to be typed, for someone who can't hear them.
bool activity_types_clues(const Activity *game, const Roster *roster);
// The length of this turn's timer.
int activity_turn_seconds(const Activity *game, const Roster *roster);
// Whether this performer describes, whatever the track shows.
bool activity_must_describe(const Activity *game, int performer, const Roster *roster);
