// What systems do differently with files. A failure leaves its cause in errno.
#pragma once

#include <limits.h>
#include <stdbool.h>

// Only its owner may read it. Its parent must be there.
bool file_make_folder(const char *path);
// A file that has the name `to` already is replaced.
bool file_rename(const char *from, const char *to);
// Makes a file's content, or the names in a folder, survive a power cut.
bool file_sync(const char *path);
// The whole path of the file itself, whatever links lead to it.
bool file_resolve(const char *path, char resolved[PATH_MAX]);
// If the superuser has made the file, it goes to whoever owns the folder.
bool file_give_to_owner(const char *path, const char *folder);

// Returns a descriptor that holds the lock until it is closed or the process dies, or -1. If
// another process has the lock, the cause is EWOULDBLOCK.
int file_lock_folder(const char *path);
bool file_folder_is_locked(const char *path);
