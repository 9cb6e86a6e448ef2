// Compares the wood on the table with the layouts of some pictures.
#pragma once

#include "games/wood/pieces.h"

typedef struct {
    int picture;
    // The caller's name for it, such as its tile's number. The lower one wins a tie.
    int label;
    // The index of a layout that must not be used, or NONE.
    int left_out;
    // What `candidates_score` finds: up to 1, for a perfect match.
    float likeness;
} Candidate;

void candidates_score(Candidate *candidates, int count, const Piece *table, int piece_count);

// Puts the likeliest first.
void candidates_sort(Candidate *candidates, int count);
