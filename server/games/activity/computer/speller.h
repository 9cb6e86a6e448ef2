// Finds the known words that a child may have meant by a misspelt one.
#pragma once

#include "words/grammar.h"

enum {
    MAX_RESPELLINGS = 6
};

typedef struct KnownWord KnownWord;

// A zeroed one with a grammar knows no words.
typedef struct {
    const Grammar *grammar;
    // Letters that children mix up, though they sound different.
    Rules muddles;
    KnownWord *words;
    size_t count;
} Speller;

// Those that come closest.
typedef struct {
    const char *keys[MAX_RESPELLINGS];
    int count;
    // They sound just like it, and aren't merely a slip away.
    bool sound_alike;
} Respellings;

// The key must last.
void speller_add(Speller *speller, const char *key);
Respellings speller_find(const Speller *speller, const char *key);
