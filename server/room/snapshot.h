// A room as it is stored. docs/reference/storage.md says how the format may change.
#pragma once

#include "room/room.h"

enum {
    SNAPSHOT_VERSION = 2
};

// Returns JSON text, which the caller frees. The play clock and the listed terms are stored beside
// it.
char *room_save(const Room *room);
// Returns NULL if the snapshot is damaged, or from a newer release.
Room *room_load(RoomCode code, const json_t *snapshot);
