// Reads clues word by word, and minds "not" and "the opposite of". Terms are numbers here.
#pragma once

#include "games/activity/computer/associations.h"

typedef struct {
    const Grammar *grammar;
    Associations *index;
    // From a term's key to its number.
    json_t *terms;
    // Sets. Vague words such as "stuff" count for little, though few terms have them.
    json_t *vague_words;
    json_t *negations;
    // From a word to the set of its opposites.
    json_t *opposites;
} Listener;

// It is kept for as long as the program runs.
Listener listener_new(const Language *language, int term_count);
void listener_add_term(Listener *listener, int term, const char *text);
// A row of clue-words.tsv. These come after the index has got its last text.
void listener_learn(Listener *listener, const char *kind, const char *words, const char *others);

// How strongly a text points to each term. 0 where nothing in it does.
void listener_score(const Listener *listener, const char *text, float scores[MAX_ASSOCIATED_TERMS]);
