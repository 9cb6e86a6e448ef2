// Judges at a table of several languages. A term is given in the first, which is the room's. If the
// deck has it, it also goes by its names in the others.
#pragma once

#include "words/judge.h"
#include "words/languages.h"

// The best that any language makes of it.
GuessRuling table_judge_guess(const Languages *table, Term term, const char *guess);
// The worst that any language makes of it. `own` is the describer's, whose everyday words may
// happen to spell the term in another.
ClueRuling table_judge_clue(const Languages *table, const Language *own, Term term,
                            const char *clue);
