// The term of a turn, taken apart for judging.
#pragma once

#include "words/language.h"
#include "words/lemma.h"

typedef enum {
    // The whole term as one word.
    ROOT_WHOLE,
    // One of its words, or a piece of a compound.
    ROOT_PART,
    // A form that the deck lists.
    ROOT_FORM,
    ROOT_NONE,
} RootKind;

typedef struct {
    Lemma lemma;
    RootKind kind;
} Root;

typedef struct {
    const Language *language;
    const Grammar *grammar;
    Phrase phrase;
    Entry entry;
    // What a clue must not say. The first is the whole term.
    Root *roots;
    size_t root_count;
    // The parts as the card shows them.
    json_t *shown_parts;
} Subject;

Subject *subject_new(const Language *language, const char *term);
void subject_free(Subject *subject);
