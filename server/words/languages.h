// The languages at a table.
#pragma once

#include "base/limits.h"
#include "words/deck.h"

// Each stands once. The first is the room's.
typedef struct {
    const Language *items[1 + MAX_SEATS];
    int count;
} Languages;

Languages languages_of_one(const Language *language);
// Reads all that content/languages/ holds.
Languages languages_installed(void);
// Returns false if it is there already, or is NULL.
bool languages_add(Languages *languages, const Language *language);
// Whether each has a term for the concept.
bool languages_share(const Languages *languages, const Concept *concept);
