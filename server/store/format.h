// The stored format, which docs/reference/storage.md describes.
#pragma once

#include <sqlite3.h>
#include <stdbool.h>

#include "base/buffer.h"

enum {
    // How long a connection waits for another one's lock.
    BUSY_TIMEOUT_MS = 2000
};

// Brings a file of any earlier format up to this release's. One from a newer release is left
// as it is.
bool format_migrate(sqlite3 *connection, Buffer *error);
// Only says whether the file has this release's format.
bool format_check(sqlite3 *connection, Buffer *error);
// Writes the version again.
bool format_touch(sqlite3 *connection);
