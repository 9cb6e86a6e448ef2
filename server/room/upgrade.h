// Snapshots of earlier releases.
#pragma once

#include <jansson.h>

// Returns a new reference to the snapshot as this release would have written it. It checks nothing:
// what is damaged stays so, for `room_load` to find.
json_t *upgrade_snapshot(const json_t *snapshot);
