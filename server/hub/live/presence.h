// Who is there, and what follows from that.
#pragma once

#include "hub/state/open_room.h"

// Notes who is connected, and picks a stand-in for a host who has gone.
void presence_update(OpenRoom *open);
// Grants a claim that nobody is there to answer, resumes after a restart, and pauses while the
// player who is making a picture is away.
void presence_act(OpenRoom *open);
bool presence_has_anyone(const OpenRoom *open);
// When either of those may next act, or NO_DEADLINE.
int64_t presence_next_wake(OpenRoom *open);
