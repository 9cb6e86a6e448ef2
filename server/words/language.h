// What the judge needs of a language, beyond deck.h.
#pragma once

#include "words/deck.h"
#include "words/grammar.h"

typedef struct Deck Deck;

struct Language {
    char *code;
    Grammar grammar;
    Deck *deck;
    Language *next;
};

const Grammar *language_grammar(const Language *language);

// A row of the deck. Its lists have `|` between their items, and are empty for a group's own term.
typedef struct {
    bool in_deck;
    const char *answers;
    const char *parts;
    const char *forms;
    const Concept *concept;
} Entry;

// Also teaches the grammar the deck's words.
Deck *deck_load(const char *code, Grammar *grammar);
Entry deck_entry(const Language *language, const char *key);
// Also finds the term behind an article.
Entry deck_entry_of(const Language *language, const Phrase *term);
