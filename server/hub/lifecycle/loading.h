// Brings a room into memory for the links that wait for it, and makes sure that it is this
// server's.
#pragma once

#include "hub/state/open_room.h"

// Starts the read that the waiting links need, unless one is out. It may free the room.
void loading_admit_links(OpenRoom *open);
// Makes a room of a read's snapshot and clock. The caller frees it.
Refusal loading_parse_room(Hub *hub, const Read *read, Room **room);
