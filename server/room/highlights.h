// The best pictures of the gallery, for the ending: the best one of each of a few makers.
#pragma once

#include "base/fields.h"

enum {
    MAX_HIGHLIGHTS = 3
};

typedef struct {
    // In the gallery.
    int index;
    int seat;
    int merit;
} Highlight;

// Best first.
typedef struct {
    Highlight best[MAX_HIGHLIGHTS];
    int count;
} Highlights;

// Considers a new picture, by its "seat" and "merit".
void highlights_offer(Highlights *highlights, int index, const json_t *picture);
// Forgets the pictures from this index on.
void highlights_drop_from(Highlights *highlights, int index);
// An array of gallery indexes.
json_t *highlights_view(const Highlights *highlights);
json_t *highlights_save(const Highlights *highlights);
Highlights highlights_load(Fields *fields, const char *name, int gallery_size);
