// Messages that ask for something and change nothing.
#pragma once

#include "hub/state/open_room.h"

// Returns false if `type` isn't one of them.
bool queries_answer(Link *link, const char *type, const json_t *message);
