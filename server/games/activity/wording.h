// A turn's term in the languages at the table. The turn itself holds it in the room's.
#pragma once

#include "games/activity/state.h"
#include "words/judge.h"

GuessRuling turn_judge_guess(const Turn *turn, const char *guess, const Play *play);
ClueRuling turn_judge_clue(const Turn *turn, const char *clue, const Play *play);

// The performer's card: "term", "parts", and "picture" and "hint" if it has them.
json_t *turn_secret_view(const Turn *turn, const Play *play);
// The card as all see it once it is out: "term" in the room's language, and "terms" in each.
json_t *turn_card_view(const Turn *turn, const Play *play);
// An object from each language at the table to the term in it, if it has one.
json_t *terms_view(const char *term, const Play *play);
