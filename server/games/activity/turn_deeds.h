// What the players did in a turn that has its result, for the awards (rule G2).
#pragma once

#include "games/activity/state.h"

// Both expect the turn's picture, if it has one, to be the last that the gallery was given.
void activity_note_turn(const Turn *turn, const PastTurn *past, Play *play);
// Only what a correction can change.
void activity_note_outcome(const PastTurn *turn, Play *play);
