#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "system/files.h"

static const char SPARE_FILE[] = "spare-space";
static const char SLASHES[] = "/\\";

enum {
    SPARE_BYTES = 1024 * 1024,
    // This byte of a SQLite file says whether it is written with a write-ahead log.
    JOURNAL_MODE_OFFSET = 18,
    WITHOUT_LOG = 1,
};

Path folder_file(const char *folder, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

Path folder_database(const char *folder) {
    return folder_file(folder, DATABASE_FILE);
}

// A parent that can't be made shows as the folder's own failure.
bool folder_make(const char *folder) {
    char *path = duplicate_text(folder);
    for (char *slash = strpbrk(path, SLASHES); slash; slash = strpbrk(slash + 1, SLASHES)) {
        char kind = *slash;
        *slash = '\0';
        file_make_folder(path);
        *slash = kind;
    }
    free(path);
    return file_make_folder(folder) || errno == EEXIST;
}

int folder_claim(const char *folder, Buffer *error) {
    int lock = folder_make(folder) ? file_lock_folder(folder) : -1;
    if (lock >= 0 && access(folder, W_OK) == 0) {
        return lock;
    }
    buffer_append_text(error,
                       errno == EWOULDBLOCK ? "another Sandglass is using it" : strerror(errno));
    if (lock >= 0) {
        close(lock);
    }
    return -1;
}

bool folder_is_serving(const char *file) {
    char path[PATH_MAX];
    return file_resolve(file, path) && text_equal(strrchr(path, '/'), "/" DATABASE_FILE) &&
           file_folder_is_locked(dirname(path));
}

// Some file systems can't sync a folder, so a failure is ignored.
void folder_sync_name(const char *file) {
    char *path = duplicate_text(file);
    file_sync(dirname(path));
    free(path);
}

// That is true of a backup, and of the file of a server that has stopped cleanly.
static bool uses_no_log(const char *file) {
    int descriptor = open(file, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    char mode = 0;
    bool is_read =
        lseek(descriptor, JOURNAL_MODE_OFFSET, SEEK_SET) >= 0 && read(descriptor, &mode, 1) == 1;
    close(descriptor);
    return is_read && mode == WITHOUT_LOG;
}

// The log is kept, since the operator may have kept the file that it belongs to.
bool folder_set_stale_log_aside(const char *file, Buffer *error) {
    Buffer log = {0};
    Buffer aside = {0};
    buffer_format(&log, "%s-wal", file);
    buffer_format(&aside, "%s-wal.stale", file);
    struct stat status;
    bool is_stale = stat(log.data, &status) == 0 && status.st_size > 0 && uses_no_log(file);
    bool done = !is_stale || file_rename(log.data, aside.data);
    if (!done) {
        buffer_format(error, "%s belongs to another database, and can't be moved: %s", log.data,
                      strerror(errno));
    } else if (is_stale) {
        fprintf(stderr, "sandglass: the database was replaced, so its old log is now %s\n",
                aside.data);
    }
    buffer_free(&log);
    buffer_free(&aside);
    return done;
}

// Returns 0 or the cause.
static int write_spare_file(const char *folder) {
    static const char ZEROS[SPARE_BYTES / 16];
    int file = open(folder_file(folder, SPARE_FILE).text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                    S_IRUSR | S_IWUSR);
    if (file < 0) {
        return errno == EEXIST ? 0 : errno;
    }
    int cause = 0;
    for (ssize_t left = SPARE_BYTES; left > 0 && !cause;) {
        ssize_t written = write(file, ZEROS, sizeof ZEROS);
        cause = written < 0 ? errno : 0;
        left -= written;
    }
    close(file);
    if (cause) {
        folder_free_spare_space(folder);
    }
    return cause;
}

bool folder_keep_spare_space(const char *folder) {
    int cause = write_spare_file(folder);
    return cause != ENOSPC && cause != EDQUOT && cause != EFBIG;
}

bool folder_free_spare_space(const char *folder) {
    return unlink(folder_file(folder, SPARE_FILE).text) == 0;
}
