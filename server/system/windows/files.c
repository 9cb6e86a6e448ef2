// The program's manifest makes the calls that end in A take UTF-8.
#include "system/files.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include "base/buffer.h"

bool file_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

bool file_rename(const char *from, const char *to) {
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        return true;
    }
    errno = EACCES;
    return false;
}

// It fails for a folder, whose names file_rename has written through.
bool file_sync(const char *path) {
    int file = _open(path, _O_WRONLY);
    if (file < 0) {
        return false;
    }
    bool is_synced = _commit(file) == 0;
    _close(file);
    return is_synced;
}

bool file_resolve(const char *path, char resolved[PATH_MAX]) {
    if (!_fullpath(resolved, path, PATH_MAX)) {
        return false;
    }
    for (char *slash = strchr(resolved, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return true;
}

// A new file has the rights of its folder.
bool file_give_to_owner(const char *path, const char *folder) {
    (void)path;
    (void)folder;
    return true;
}

// A folder can't be locked, so the lock is a file in it that nobody else may open.
static HANDLE open_lock(const char *folder, DWORD creation) {
    Buffer path = {0};
    buffer_format(&path, "%s/lock", folder);
    HANDLE lock = CreateFileA(path.data, GENERIC_READ | GENERIC_WRITE, 0, NULL, creation,
                              FILE_FLAG_DELETE_ON_CLOSE, NULL);
    int cause = GetLastError() == ERROR_SHARING_VIOLATION ? EWOULDBLOCK : EACCES;
    buffer_free(&path);
    errno = cause;
    return lock;
}

int file_lock_folder(const char *path) {
    HANDLE lock = open_lock(path, OPEN_ALWAYS);
    return lock == INVALID_HANDLE_VALUE ? -1 : _open_osfhandle((intptr_t)lock, 0);
}

bool file_folder_is_locked(const char *path) {
    HANDLE lock = open_lock(path, OPEN_EXISTING);
    if (lock == INVALID_HANDLE_VALUE) {
        return errno == EWOULDBLOCK;
    }
    CloseHandle(lock);
    return false;
}
