#pragma once

#include "hub/open_room.h"

// Reads and acts on one text frame.
void messages_receive(Link *link, const char *text, size_t size);
