// What the judge needs of a language, beyond deck.h.
#pragma once

#include "words/deck.h"
#include "words/grammar.h"

// A row of the deck. Its lists have `|` between their items, and are empty for a group's own term.
typedef struct {
    bool in_deck;
    const char *answers;
    const char *parts;
    const char *forms;
} Entry;

const Grammar *language_grammar(const Language *language);
Entry language_entry(const Language *language, const char *key);
// Also finds the term behind an article.
Entry language_entry_of(const Language *language, const Phrase *term);
