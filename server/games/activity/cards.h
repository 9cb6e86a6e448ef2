// Draws terms from the deck and from the group's own, and remembers which the room has seen.
#pragma once

#include "games/activity/state.h"

// Whether there is a term for each mode in play.
bool cards_suffice(const ActivitySettings *settings, const Play *play);
// Gives the turn a term of its mode, and that term's value (A3, A19).
void cards_draw(Activity *game, Play *play);
// Gives the turn an unseen term of the same mode and value, if there is one.
bool cards_swap(Activity *game, Play *play);

json_t *cards_save_seen(const SeenCards *seen);
void cards_load_seen(SeenCards *seen, Fields *fields, const char *name);
