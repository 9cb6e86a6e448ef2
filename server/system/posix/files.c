#include "system/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static void close_keeping_errno(int descriptor) {
    int cause = errno;
    close(descriptor);
    errno = cause;
}

bool file_make_folder(const char *path) {
    return mkdir(path, S_IRWXU) == 0;
}

bool file_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool file_sync(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool is_synced = fsync(file) == 0;
    close_keeping_errno(file);
    return is_synced;
}

bool file_resolve(const char *path, char resolved[PATH_MAX]) {
    return realpath(path, resolved) != NULL;
}

bool file_give_to_owner(const char *path, const char *folder) {
    struct stat owner;
    return geteuid() != 0 ||
           (stat(folder, &owner) == 0 && chown(path, owner.st_uid, owner.st_gid) == 0);
}

static int lock_folder(const char *path, int kind) {
    int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0 && flock(folder, kind | LOCK_NB) != 0) {
        close_keeping_errno(folder);
        return -1;
    }
    return folder;
}

int file_lock_folder(const char *path) {
    return lock_folder(path, LOCK_EX);
}

bool file_folder_is_locked(const char *path) {
    int folder = lock_folder(path, LOCK_SH);
    if (folder < 0) {
        return errno == EWOULDBLOCK;
    }
    close(folder);
    return false;
}
