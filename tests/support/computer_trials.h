// Trials of the computer's guessing, shared by its tests and its benchmark. Each is seeded, and
// runs on a made-up clock. A board is 16 pictures drawn evenly from all, look-alikes included.
#pragma once

#include "base/random.h"
#include "games/leglos/computer/sight.h"
#include "games/wood/computer/layouts.h"

enum {
    TRIAL_TILES = 16,
    TRIAL_STEP_MS = 250,
};

// Wood to be guessed.
typedef struct {
    Layout layout;
    // What it shows, or NONE.
    int picture;
    // Its index among that picture's known layouts, or NONE. No picture's layout with this index
    // is used, so that the right one has no fewer than its rivals.
    int known_index;
} Sample;

typedef struct {
    Sample *items;
    int count;
} Samples;

// Shares of all trials.
typedef struct {
    double right;
    double wrong;
    double held_back;
    // The mean time from the last piece to a right guess.
    double delay_ms;
} Outcomes;

// The caller frees `items`.
Samples samples_left_out(void);
// From a table in the layouts' format. It is empty if the file can't be read or has a bad row.
Samples samples_from_file(const char *path);
// Each has 2 to 9 pieces of the supply, at any angle, within `reach` of the middle.
Samples samples_of_random_wood(int count, int reach);

// The share in which the ranking's first picture is right, over `boards` boards for each sample.
double trial_first_choice(Samples samples, int boards);
// A guesser, racing a person, watches each sample being laid and then for 15 seconds more.
Outcomes trial_watching(Samples samples, int boards, Skill skill);
