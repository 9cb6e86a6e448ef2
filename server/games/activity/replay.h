// Deals the words that the last game missed.
#pragma once

#include "games/activity/own_cards.h"

// Returns false if no word is waiting but the one that the turn has.
bool replay_draw(Activity *game, Play *play);
WordsLeft replay_left(const Activity *game, const Play *play);
