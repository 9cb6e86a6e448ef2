// The languages under content/languages/, each with its deck.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "words/concepts.h"

enum {
    MIN_POINTS = 3,
    OPEN_ROUND_POINTS = 6,
    OPEN_ROUND_ODDS = 8,
};

typedef struct {
    const char *text;
    // MODE_NONE and 0 where a group's list gives none.
    Mode mode;
    int points;
    // A translation or note from a group's list, or NULL.
    const char *hint;
    // Other accepted answers from a group's list, with | between them, or NULL.
    const char *answers;
} Term;

typedef struct Language Language;

// Returns NULL for an unknown code. A language is read on first use, and then kept.
const Language *language_find(const char *code);
const char *language_code(const Language *language);

// At most MAX_DECK_CARDS.
int deck_size(const Language *language);
Term deck_term(const Language *language, int card, Mode mode);
const Concept *deck_concept(const Language *language, int card, Mode mode);
// The name of an icon that shows the term to a child who can't read, or NULL.
const char *deck_picture(const Language *language, int card, Mode mode);
// A bit for each of the term's topics. Some terms have none.
unsigned deck_topics(const Language *language, int card, Mode mode);
// NULL if the language has no term for the concept, or if that is NULL.
const char *deck_term_for(const Language *language, const Concept *concept);
// The concept of the deck's term that reads the same in any mode, or NULL. Case, accents and an
// article don't matter.
const Concept *deck_concept_of(const Language *language, const char *text);
// That concept's picture, or NULL.
const char *deck_picture_of(const Language *language, const char *text);
bool deck_has_term(const Language *language, const char *text);
