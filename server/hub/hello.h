#pragma once

#include "hub/open_room.h"

// Makes the link a known device's, or a new one's.
void hello_receive(Link *link, const json_t *message);
