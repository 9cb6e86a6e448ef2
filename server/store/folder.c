#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

static const char SPARE_FILE[] = "spare-space";

enum {
    SPARE_BYTES = 1024 * 1024,
    // This byte of a SQLite file says whether it is written with a write-ahead log.
    JOURNAL_MODE_OFFSET = 18,
    WITHOUT_LOG = 1,
};

Path folder_database(const char *folder) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/" DATABASE_FILE, folder);
    return path;
}

// A parent that can't be made shows as the folder's own failure.
bool folder_make(const char *folder) {
    char *path = duplicate_text(folder);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    free(path);
    return mkdir(folder, S_IRWXU) == 0 || errno == EEXIST;
}

int folder_claim(const char *folder, Buffer *error) {
    int lock = folder_make(folder) ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (lock >= 0 && access(folder, W_OK) == 0 && flock(lock, LOCK_EX | LOCK_NB) == 0) {
        return lock;
    }
    buffer_append_text(error,
                       errno == EWOULDBLOCK ? "another Sandglass is using it" : strerror(errno));
    if (lock >= 0) {
        close(lock);
    }
    return -1;
}

static int open_folder_of(const char *file) {
    char *path = duplicate_text(file);
    int folder = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(path);
    return folder;
}

bool folder_is_serving(const char *file) {
    char path[PATH_MAX];
    if (!realpath(file, path) || !text_equal(strrchr(path, '/'), "/" DATABASE_FILE)) {
        return false;
    }
    int folder = open_folder_of(path);
    if (folder < 0) {
        return false;
    }
    bool is_locked = flock(folder, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(folder);
    return is_locked;
}

// Some file systems can't sync a folder, so a failure is ignored.
void folder_sync_name(const char *file) {
    int folder = open_folder_of(file);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

// That is true of a backup, and of the file of a server that has stopped cleanly.
static bool uses_no_log(const char *file) {
    int descriptor = open(file, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    char mode = 0;
    bool is_read = pread(descriptor, &mode, 1, JOURNAL_MODE_OFFSET) == 1;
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
    bool done = !is_stale || rename(log.data, aside.data) == 0;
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
static int write_spare_file(int folder) {
    static const char ZEROS[SPARE_BYTES / 16];
    int file =
        openat(folder, SPARE_FILE, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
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

bool folder_keep_spare_space(int folder) {
    int cause = write_spare_file(folder);
    return cause != ENOSPC && cause != EDQUOT && cause != EFBIG;
}

bool folder_free_spare_space(int folder) {
    return unlinkat(folder, SPARE_FILE, 0) == 0;
}
