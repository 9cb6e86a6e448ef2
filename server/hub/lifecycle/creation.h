// Makes a new room, which exists once its first commit is stored.
#pragma once

#include "hub/state/open_room.h"

void creation_begin(Hub *hub, Creation *creation);
// It may free the room, and try again with another code.
void creation_finish(OpenRoom *open, const Commit *commit);
