// Turns a file's bytes into plain text.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

// Writes composed UTF-8 with "\n" line ends, plain spaces, and no other control than the tab.
// Returns NULL, or a new note that says why the file isn't such a text.
json_t *list_decode(const char *bytes, size_t size, Buffer *text);

// Whether decoded text shows the traces of a wrong encoding, as "KÃ¤se" and "KŠse" do.
bool looks_garbled(const char *text);
