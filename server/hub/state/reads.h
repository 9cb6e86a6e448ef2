// Sends reads to the store, and hands their results on.
#pragma once

#include "hub/state/open_room.h"

// `read.then` may be called from within. Until then, `*pending` points to the read, if it is given.
void reads_submit(Hub *hub, Read read, Read **pending);
// Frees the read.
void reads_complete(Hub *hub, Read *read);
