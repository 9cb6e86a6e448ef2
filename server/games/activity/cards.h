// Deals terms that suit the house rules and the performer, and none that the room has seen.
#pragma once

#include "games/activity/state.h"

// Gives the turn a term and its value (A3, A19). It is `last_term` only if there is no other.
void cards_draw(Activity *game, const char *last_term, Play *play);
// Gives the turn another term of the same mode and value, if there is one.
bool cards_swap(Activity *game, Play *play);
// Gives the turn a picture card of the same value if its performer needs one and has none.
bool cards_mend_picture(Activity *game, Play *play);
// Whether the team's computers, if it has any, can play the turn's card.
bool cards_suit_computers(const Turn *turn, const Play *play);
