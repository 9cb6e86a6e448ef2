// What a commit stores and erases of a room's gallery.
#pragma once

#include "hub/storage.h"
#include "room/room.h"

// `before` is the room as it is stored.
void gallery_parts_add_to_commit(Commit *commit, Room *room, const Room *before);
