// The data folder.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

// Creates the folder if need be, and locks it against a second server. Returns the descriptor that
// holds the lock, or -1 and a line in `error`.
int folder_claim(const char *folder, Buffer *error);
// Copies the stored rooms to a new file, even while a server uses them.
bool folder_back_up(const char *folder, const char *target, Buffer *error);
