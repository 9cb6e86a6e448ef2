// Deals the group's own terms: those that the host prefers first, and each once before any twice.
#pragma once

#include "games/activity/state.h"

// The terms that must still have a turn before the game ends, apart from the one in play.
typedef struct {
    int count;
    // Those of them that computers know.
    int known;
} WordsLeft;

// Whether a game with these settings and players has the terms that it needs.
Refusal own_cards_check(const Activity *game, const Play *play);
void own_cards_start(Activity *game, const Play *play);
// These two return false where it is the deck's turn, or no term suits.
bool own_cards_draw(Activity *game, const char *last_term, Play *play);
bool own_cards_swap(Activity *game, Play *play);
WordsLeft own_cards_left(const Activity *game, const Play *play);
// Whether the turn has an own term to draw or act, which its list doesn't insist on.
bool own_cards_may_describe(const Activity *game, const Play *play);
