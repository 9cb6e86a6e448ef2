// Fits a layout to the wood that is left.
#pragma once

#include "base/random.h"
#include "games/wood/computer/layouts.h"

typedef struct {
    // Two short sticks can stand in for each long one.
    Piece pieces[2 * MAX_LAYOUT_PIECES];
    int count;
    // How much it still looks like the layout, from 0 to 1.
    float likeness;
} Plan;

// Swaps or leaves out the pieces that `supply` lacks, and keeps the order of the rest.
Plan plan_layout(const Layout *layout, const int supply[PIECE_KIND_COUNT]);

// The piece shifted and turned, with its centre kept on the surface.
Piece piece_nudged(Piece piece, int x, int y, int degrees);
// A new `lay` move, which misses the planned place by as much as a hand would.
json_t *lay_unsteadily(Piece planned, Random *random);
