// Answers questions about a room from memory or from the store, without opening it.
#pragma once

#include "hub/state/open_room.h"

void lookups_begin(Hub *hub, Lookup *lookup);
