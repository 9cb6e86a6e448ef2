// Parses a link's message, and passes it to whatever handles its type.
#pragma once

#include "hub/hub.h"

void messages_receive(Link *link, const char *text, size_t size);
