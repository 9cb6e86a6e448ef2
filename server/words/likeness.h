// Whether one key may be a misspelling of another.
#pragma once

#include "words/grammar.h"

// As "elefant" does for "elephant", and "Farad" for "Fahrrad".
bool sounds_alike(const Grammar *grammar, const char *left, const char *right);
// The longer the word, the more slips it may have.
bool is_misspelling(const Grammar *grammar, const char *typed, const char *wanted);
