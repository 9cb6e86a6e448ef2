// The data folder and its files.
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "base/buffer.h"

#define DATABASE_FILE "rooms.sqlite"

typedef struct {
    char text[PATH_MAX + sizeof "/" DATABASE_FILE];
} Path;

// The name may be as long as the database's.
Path folder_file(const char *folder, const char *name);
Path folder_database(const char *folder);
// With its parents, unless it is there.
bool folder_make(const char *folder);
// Creates the folder if need be, and locks it against a second server. Returns the descriptor that
// holds the lock, or -1 and a line in `error`.
int folder_claim(const char *folder, Buffer *error);
// Whether this file is the database of a server that is running.
bool folder_is_serving(const char *file);
// Makes a file's new name survive a power cut.
void folder_sync_name(const char *file);

// SQLite would apply the log of a crashed server to any database that is put in its place. Call
// this while the process has no connection to the file, since closing a file drops its locks.
bool folder_set_stale_log_aside(const char *file, Buffer *error);

// Holds some disk space back in a file, for starting and for deleting rooms on a full disk. Returns
// false if the disk is too full for that.
bool folder_keep_spare_space(const char *folder);
// Returns whether there was any.
bool folder_free_spare_space(const char *folder);
