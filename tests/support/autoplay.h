// Plays any room to its end from a device's view alone, mostly sensibly.
#pragma once

#include "base/json.h"
#include "base/random.h"

enum {
    // A piece that it lays has this `y`, and the mark as its `x`.
    AUTOPLAY_PIECE_Y = 3000,
    AUTOPLAY_MARKS = 4000,
};

// Returns a command without an id, or NULL to wait. A piece, a typed guess or a new name carries
// `mark`, by which views show that the command was applied.
json_t *autoplay_choose(const json_t *view, int mark, Random *random);

// A missing field reads as 0 or as unequal.
int int_in(const json_t *object, const char *name);
bool text_in_is(const json_t *object, const char *name, const char *text);
// The artist's or performer's seat if the view's device holds it, or else NONE.
int own_maker_seat(const json_t *view);
