// Gives computer players their turns to think.
#pragma once

#include "hub/state/open_room.h"

// NO_DEADLINE if none plays, or if nobody is there to play with them.
int64_t computers_next_wake(const OpenRoom *open);
void computers_think(OpenRoom *open);
