// The terms that the words of a dictionary bring to mind. scripts/lexicon.mjs works them out.
#pragma once

#include "base/assets.h"
#include "words/deck.h"

// Like the network's weights, the table is no part of the core, and must last. Until it has come,
// every word is unknown.
void lexicon_provide(Bytes table);
// Raises each term's fit to the word's tie with it, times `worth`. False for an unknown word.
bool lexicon_fit(const Language *language, const char *key, float worth, float *fits);
