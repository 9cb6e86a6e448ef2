#pragma once

#include "hub/state/open_room.h"

// The known device whose token the message has, or NONE.
int hello_device(const Room *room, const json_t *message);
// Makes the link a known device's, or a new one's.
void hello_receive(Link *link, const json_t *message);
