// The Draw terms that computers know, and which of them a drawing looks like.
#pragma once

#include "games/activity/computer/paper.h"
#include "words/deck.h"

enum {
    HUNCHES = 12
};

// A Draw term, and its name in the network and among the sketches.
typedef struct {
    const char *name;
    const char *term;
} Thing;

typedef struct {
    const char *term;
    // From 0 to 1.
    float chance;
} Hunch;

// Whether the network has a thing of this name, in whatever language.
bool things_have(const char *name);
int things_count(const Language *language);
Thing things_at(const Language *language, int index);
// NULL if computers don't know the term.
const char *things_name_of(const Language *language, const char *term);

// The likeliest come first. Only the motif is left on the paper. False if the network has no
// weights yet.
bool things_recognise(const Language *language, Paper *paper, Hunch hunches[HUNCHES]);
