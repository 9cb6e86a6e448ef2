// Who plays in which language.
#pragma once

#include "games/game.h"

// Those in which a card must have its term, and in which a guess counts.
Languages play_languages(const Play *play);
// What this player speaks. For a seat that has left, it is the room's.
const Language *play_own_language(const Play *play, int seat);
// That of this player's cards and tiles.
const Language *play_language_of(const Play *play, int seat);
// At a table of several languages, adds "terms" to an object that has one of the game's as "term".
void play_add_translations(const Play *play, const Game *game, json_t *object);
