// A computer player's guessing: it looks, grows sure, takes its time, and taps once.
#pragma once

#include <stdint.h>

#include "base/random.h"
#include "games/leglos/computer/sight.h"

// The outcome of one look at the table.
typedef struct {
    // The likeliest tile, or 0.
    int number;
    // How clearly the wood shows any one picture.
    float clarity;
    // How far ahead of the second it is.
    float lead;
} Hunch;

// Zeroed for each picture.
typedef struct {
    bool is_ready;
    // Its whims for this picture: what it adds to each tile's likeness, and its pace in percent.
    float bias[MAX_SEEN_TILES];
    int slowness_percent;

    // Fingerprints of what it last saw, so that it looks again only after a change.
    uint32_t seen_wood;
    uint32_t seen_tiles;
    int64_t wood_changed_ms;
    Hunch hunch;

    // The tile that it is about to tap, or 0.
    int chosen_number;
    int64_t chosen_ms;
} Guesser;

// Returns the number to guess now, or 0 to wait.
int guesser_step(Guesser *guesser, const Sight *sight, int64_t now_ms, Random *random);
