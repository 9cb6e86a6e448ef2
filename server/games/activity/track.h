#pragma once

#include "games/activity/state.h"

// Lays out a new track with the modes in play (A2, A14).
Track track_deal(const ActivitySettings *settings, Random *random);
// The mode that a team on this position plays (A5, A15).
// Beyond the finish, the track begins again.
Mode track_mode(const Track *track, int position);
// A mode's name, or null, for each position.
json_t *track_json(const Track *track);
Track track_load(Fields *fields, const char *name);
