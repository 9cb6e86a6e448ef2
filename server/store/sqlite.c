#include "store/sqlite.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/database.h"
#include "store/folder.h"

typedef struct {
    Backend backend;
    int keep_days;
    char *folder;
    // The descriptor that holds the folder's lock. A visitor has -1.
    int lock;
    // The loop's connection. In WAL mode it never waits for the writer.
    Database *reader;
    Database *writer;
    time_t failed_at_s;
    time_t scrubbed_at_s;
    bool may_lack_spare_space;
} Sqlite;

// Deleting a room is how space is made, so it has to work on a full disk.
static ReadResult delete_room(Backend *backend, RoomCode code) {
    Sqlite *sqlite = (Sqlite *)backend;
    ReadResult result = database_delete_room(sqlite->writer, code);
    if (result == READ_FAILED) {
        folder_free_spare_space(sqlite->folder);
        result = database_delete_room_sparingly(sqlite->writer, code);
        folder_keep_spare_space(sqlite->folder);
    }
    return result;
}

// It syncs the disk twice more, so deletions within one second share it.
static void scrub(Sqlite *sqlite) {
    if (sqlite->scrubbed_at_s != time(NULL) && database_scrub(sqlite->writer)) {
        sqlite->scrubbed_at_s = time(NULL);
    }
}

// After a failure each is tried alone, so that one room's trouble stays its own.
static void write_all(Backend *backend, Commit *first) {
    Sqlite *sqlite = (Sqlite *)backend;
    if (database_write(sqlite->writer, first, NULL, time(NULL))) {
        scrub(sqlite);
        return;
    }
    sqlite->failed_at_s = time(NULL);
    sqlite->may_lack_spare_space = true;
    for (Commit *commit = first; commit; commit = commit->next) {
        if (commit->deletes_room) {
            bool is_gone = delete_room(backend, commit->code) != READ_FAILED;
            commit->outcome = is_gone ? COMMIT_STORED : COMMIT_FAILED;
        } else if (first->next) {
            database_write(sqlite->writer, commit, commit->next, time(NULL));
        }
    }
}

static void read_all(Backend *backend, Read *first) {
    Sqlite *sqlite = (Sqlite *)backend;
    for (Read *read = first; read; read = read->next) {
        database_read(sqlite->reader, read);
    }
}

static bool check(Backend *backend, bool is_failing, News *news) {
    Sqlite *sqlite = (Sqlite *)backend;
    scrub(sqlite);
    // Another program, such as `rooms delete`, may have changed any room.
    news->has_gap = database_has_changed(sqlite->writer);
    // Once /readyz has sent the players elsewhere, only a write of our own shows a recovery.
    bool has_just_failed = sqlite->failed_at_s == time(NULL);
    bool works = !is_failing || (!has_just_failed && database_can_write(sqlite->writer));
    if (works && sqlite->may_lack_spare_space) {
        sqlite->may_lack_spare_space = false;
        folder_keep_spare_space(sqlite->folder);
    }
    return works;
}

static bool expire(Backend *backend) {
    Sqlite *sqlite = (Sqlite *)backend;
    return database_expire(sqlite->writer, time(NULL) / DAY_S, sqlite->keep_days);
}

static bool list(Backend *backend, RoomVisitor *visit, void *context) {
    return database_list_rooms(((Sqlite *)backend)->writer, visit, context);
}

static const char *error_of(const Backend *backend) {
    return database_error(((const Sqlite *)backend)->writer);
}

static void release(Backend *backend) {
    Sqlite *sqlite = (Sqlite *)backend;
    database_close(sqlite->reader);
    database_close(sqlite->writer);
    if (sqlite->lock >= 0) {
        close(sqlite->lock);
    }
    free(sqlite->folder);
    free(sqlite);
}

static const BackendCalls CALLS = {
    .write = write_all,
    .read = read_all,
    .check = check,
    .expire = expire,
    .list = list,
    .delete_room = delete_room,
    .error = error_of,
    .close = release,
};

// SQLite may call a full disk an I/O error, so any failure gets a second try with the spare space.
static Database *open_writer(const char *path, Access access, const char *folder, Buffer *error) {
    size_t start = error->size;
    Database *writer = database_open(path, access, error);
    if (!writer && folder_free_spare_space(folder)) {
        buffer_truncate(error, start);
        writer = database_open(path, access, error);
    }
    bool has_space = folder_keep_spare_space(folder);
    if (!writer && !has_space) {
        buffer_truncate(error, start);
        buffer_append_text(error,
                           "its disk is full; free some space, or name another folder with --data");
    }
    return writer;
}

// A visitor creates nothing, and leaves the lock to a server.
static bool enter_folder(Sqlite *sqlite, bool is_visitor, Buffer *error) {
    if (!is_visitor) {
        sqlite->lock = folder_claim(sqlite->folder, error);
        return sqlite->lock >= 0;
    }
    bool has_database = access(folder_database(sqlite->folder).text, F_OK) == 0;
    if (!has_database) {
        buffer_format(error, DATABASE_FILE ": %s", strerror(errno));
    }
    return has_database;
}

static bool connect_to(Sqlite *sqlite, const BackendSetup *setup, Buffer *error) {
    Path path = folder_database(setup->folder);
    if (!enter_folder(sqlite, setup->is_visitor, error) ||
        !folder_set_stale_log_aside(path.text, error)) {
        return false;
    }
    bool is_alone = !setup->is_visitor || !folder_is_serving(path.text);
    sqlite->writer =
        open_writer(path.text, is_alone ? ACCESS_ALONE : ACCESS_BESIDE, sqlite->folder, error);
    sqlite->reader = sqlite->writer ? database_open(path.text, ACCESS_BESIDE, error) : NULL;
    return sqlite->reader != NULL;
}

Backend *sqlite_open(const BackendSetup *setup, Buffer *error) {
    Sqlite *sqlite = allocate(1, sizeof *sqlite);
    sqlite->backend.calls = &CALLS;
    sqlite->keep_days = setup->keep_days;
    sqlite->folder = duplicate_text(setup->folder);
    sqlite->lock = -1;
    if (!connect_to(sqlite, setup, error)) {
        release(&sqlite->backend);
        return NULL;
    }
    return &sqlite->backend;
}
