// An index from words to the terms that they bring to mind. Terms are numbers here.
#pragma once

#include "words/deck.h"
#include "words/grammar.h"

enum {
    MAX_ASSOCIATED_TERMS = 512
};

typedef struct Associations Associations;

// It is kept for as long as the program runs.
Associations *associations_new(const Language *language, int term_count);
// The weight falls evenly from the text's first word to its last. 1 is a telling word.
void associations_add(Associations *index, int term, const char *text, float first_weight,
                      float last_weight);
// Rewrite rules, with `|` between them, for letters that children mix up.
void associations_allow_muddles(Associations *index, const char *rules);
// After the last text: each of these words also brings to mind what the others do.
void associations_join(Associations *index, const char *synonyms);
// Call it once, after all the above.
void associations_finish(Associations *index);

// It has none for "the" or "with".
bool associations_have_use_for(const Associations *index, const Word *word);
Key associations_stem(const Associations *index, const char *word);
// Adds how strongly the word points to each term. An unknown word takes one of the searches for
// what it may be a misspelling of.
void associations_score(const Associations *index, const char *word, float worth,
                        int *searches_left, float scores[MAX_ASSOCIATED_TERMS]);
