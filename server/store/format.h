// The stored format, which docs/storage.md describes.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

#include "base/buffer.h"

#define DATABASE_FILE "rooms.sqlite"

// Refuses a newer format before SQLite makes its side files. It misses a version that is only in
// the write-ahead log. No connection may be open, since closing the file would drop its locks.
bool format_check(const char *folder, Buffer *error);
// Brings a file of any earlier format up to this release's. One from a newer release is left
// as it is.
bool format_migrate(sqlite3 *connection, Buffer *error);
