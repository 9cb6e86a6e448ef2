// One name of a turn's term, taken apart for judging.
#pragma once

#include "words/aliases.h"
#include "words/emoji.h"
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
    // It is a group's own term, whose pieces the judge has to guess.
    bool has_unlisted_parts;
    // What a clue must not say. The first is the whole term.
    Root *roots;
    size_t root_count;
    // The parts as the card shows them.
    json_t *shown_parts;
} Subject;

// Points into the name.
Subject *subject_new(const Language *language, const Alias *name);
void subject_free(Subject *subject);

// Returns ROOT_NONE if the key is none of its roots.
RootKind subject_find_root(const Subject *subject, const char *key);
// Whether the word is a root, shares its stem, differs from it by an ending, or is its number.
bool subject_has_kin(const Subject *subject, const Lemma *word);
// Whether a word of the emoji's name or keywords is kin to the term, or is one of its answers.
bool subject_is_shown_by(const Subject *subject, const Emoji *emoji);
