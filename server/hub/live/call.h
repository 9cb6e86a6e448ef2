// The call of a room whose players are apart: who is in it, and the signalling between them. Sound
// and pictures go from browser to browser, and nothing here is stored.
#pragma once

#include "hub/state/open_room.h"

// Joins, or changes what a member says that it sends.
Refusal call_join(Link *link, const json_t *message);
Refusal call_leave(Link *link, const json_t *message);
// Passes a `call_signal` on. It has a rate limit of its own.
Refusal call_pass_signal(Link *link, const json_t *message);

// Puts out whoever may no longer be in the call, and everyone once the room has none.
void call_follow_room(OpenRoom *open);
// The `call` of every device's view, or NULL in a room that has none.
json_t *call_view(OpenRoom *open);
