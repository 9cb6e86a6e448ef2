// The server's English messages are the page's own texts, from content/languages/en/interface/.
#pragma once

#include "base/buffer.h"

// Appends the text `key` of FILE.json, with each {name} filled in from the object `values`, which
// may be NULL. scripts/embed.mjs names the files that the program has.
void english_write(const char *file, const char *key, const json_t *values, Buffer *out);
