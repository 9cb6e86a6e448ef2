// Guesses at compounds, from the words that a language's files know.
#pragma once

#include "words/language.h"
#include "words/lemma.h"

// Whether `word` looks like `piece` joined to another word: earring does for ear, early doesn't.
bool may_be_built_on(const Language *language, const Lemma *word, const Lemma *piece);

// Finds the two known words that make up `word`. Returns false if there are none.
bool split_compound(const Language *language, const Lemma *word, Key parts[static 2]);
