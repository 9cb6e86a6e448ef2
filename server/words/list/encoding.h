// The first step: a file's bytes become text.
#pragma once

#include <stdbool.h>

#include "words/list/notes.h"

bool encoding_is_known(const char *name);

// Returns composed UTF-8 to free, with \n between its lines and without invisible signs, or else
// NULL and the `problem`. Without an `encoding`, it is that of the byte order mark, or UTF-8.
char *decode_file(const char *bytes, size_t size, const char *encoding, Note *problem);
