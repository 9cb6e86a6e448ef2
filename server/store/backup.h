// Copies of the SQLite file. Each call that fails leaves a line in `error`.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

#include "base/buffer.h"

// Copies the folder's rooms to a new file, even while a server uses them.
bool backup_write(const char *folder, const char *target, Buffer *error);
// Reads a file into a temporary database of this release's format, and leaves the file as it is.
sqlite3 *backup_load(const char *file, Buffer *error);
// Puts a backup into a folder that holds no rooms. Returns the number of rooms, or -1.
int backup_restore(const char *file, const char *folder, Buffer *error);
