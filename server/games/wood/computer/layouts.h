// The ways to build each picture, from content/pictures/layouts-*.tsv.
#pragma once

#include <stdbool.h>

#include "games/wood/pieces.h"

enum {
    MAX_LAYOUT_PIECES = 9
};

// The pieces are in the order in which they are laid.
typedef struct {
    Piece pieces[MAX_LAYOUT_PIECES];
    int count;
} Layout;

// Reads a cell such as "L 2000 1500 90|d 2000 800 0". Fails unless a full supply can lay it.
bool layout_parse(const char *cell, Layout *layout);

int layout_count(int picture);
const Layout *layout_at(int picture, int index);

// The one layout that a computer artist may replay in this round, or NONE if the picture has none.
// The rule is public, so that guessers can leave that layout out without knowing the secret.
int layout_of_round(int picture, int round);
