// A turn's result: how it comes about, how it is corrected (A18), and what is kept of it.
#pragma once

#include "games/activity/state.h"

// Ends the turn, or corrects its result. `team` and `guesser` may be NONE.
void activity_settle_turn(Activity *game, int team, int guesser, const Play *play);
// Notes the turn that is being left in the gallery, the recap and `last_turn`.
void activity_keep_turn(Activity *game, Play *play);
// Corrects `last_turn`, and all that was kept of it.
void activity_correct_last_turn(Activity *game, int team, int guesser, Play *play);
