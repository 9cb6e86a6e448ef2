// Tells devices of what is on disk, and of nothing sooner: welcomes, then views, then answers.
#pragma once

#include "hub/state/open_room.h"

// Takes a welcome, an answer or a ticket over. It waits for the room's newest state to be stored.
void replies_add(Link *link, json_t *message);

// Sends the replies that wait no longer, and the views if they are stale.
void replies_release(OpenRoom *open);
// For a failed write: whatever still waits spoke of a state that is lost.
void replies_fail(OpenRoom *open);
void replies_forget(OpenRoom *open, const Link *link);
