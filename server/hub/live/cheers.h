// Cheers are passed on at once, and never stored.
#pragma once

#include "hub/state/open_room.h"

void cheers_receive(Link *link, const json_t *message);
