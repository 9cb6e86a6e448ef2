// A role that goes round some seats, and keeps its place when its holder leaves.
#pragma once

#include "games/roster.h"

typedef struct {
    int holder;
    int successor;
} Rotation;

#define ROTATION_UNSTARTED ((Rotation){NONE, NONE})

// The index in `order` of the seat that follows the holder.
int rotation_next_index(const Rotation *rotation, const SeatSet *order);
// Also to be called with the same holder after `order` has lost a seat.
void rotation_give(Rotation *rotation, int holder, const SeatSet *order);

json_t *rotation_save(const Rotation *rotation);
Rotation rotation_load(Fields *fields, const char *name);
