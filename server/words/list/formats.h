// Recognises the files that people pick by mistake, so that the message can name the remedy.
#pragma once

#include <stdbool.h>

#include "words/list/notes.h"

// Sets `cause` only if it returns true.
bool is_other_format(const char *bytes, size_t size, Cause *cause);
