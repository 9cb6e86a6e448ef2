#include "store/backup.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/folder.h"
#include "store/format.h"
#include "system/files.h"

static const char COUNT_ROOMS[] = "SELECT count(*) FROM rooms JOIN snapshots USING (code)";

// Returns -1 if the query fails.
static int count(sqlite3 *connection, const char *query) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(connection, query, -1, &statement, NULL);
    int number = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : -1;
    sqlite3_finalize(statement);
    return number;
}

static bool complain(const char *path, const char *cause, Buffer *error) {
    buffer_format(error, "%s: %s", path, cause);
    return false;
}

static sqlite3 *open_to_read(const char *path, Buffer *error) {
    if (access(path, R_OK) != 0) {
        complain(path, strerror(errno), error);
        return NULL;
    }
    if (!folder_set_stale_log_aside(path, error)) {
        return NULL;
    }
    sqlite3 *connection = NULL;
    sqlite3_open_v2(path, &connection, SQLITE_OPEN_READONLY, NULL);
    sqlite3_busy_timeout(connection, BUSY_TIMEOUT_MS);
    if (count(connection, "SELECT count(*) FROM sqlite_schema") < 0) {
        complain(path, sqlite3_errmsg(connection), error);
    } else if (count(connection, COUNT_ROOMS) < 0) {
        complain(path, "it is no file of Sandglass, or it is damaged", error);
    } else {
        return connection;
    }
    sqlite3_close(connection);
    return NULL;
}

// The copy gets its name only once it is whole and on disk.
static bool save_as(sqlite3 *connection, const char *target, Buffer *error) {
    Buffer partial = {0};
    buffer_format(&partial, "%s.partial-XXXXXX", target);
    int file = mkstemp(partial.data);
    if (file < 0) {
        buffer_free(&partial);
        return complain(target, strerror(errno), error);
    }
    close(file);
    char *command = sqlite3_mprintf("VACUUM INTO %Q", partial.data);
    const char *cause = NULL;
    if (sqlite3_exec(connection, command, NULL, NULL, NULL) != SQLITE_OK) {
        cause = sqlite3_errmsg(connection);
    } else if (!file_sync(partial.data) || !file_rename(partial.data, target)) {
        cause = strerror(errno);
    }
    if (cause) {
        complain(target, cause, error);
        unlink(partial.data);
        buffer_append_text(&partial, "-journal");
        unlink(partial.data);
    } else {
        folder_sync_name(target);
    }
    sqlite3_free(command);
    buffer_free(&partial);
    return !cause;
}

bool backup_write(const char *folder, const char *target, Buffer *error) {
    if (access(target, F_OK) == 0) {
        return complain(target, strerror(EEXIST), error);
    }
    sqlite3 *source = open_to_read(folder_database(folder).text, error);
    bool done = source && save_as(source, target, error);
    sqlite3_close(source);
    return done;
}

static bool copy_pages(sqlite3 *source, sqlite3 *copy) {
    sqlite3_backup *copying = sqlite3_backup_init(copy, "main", source, "main");
    bool is_whole = copying && sqlite3_backup_step(copying, -1) == SQLITE_DONE;
    return sqlite3_backup_finish(copying) == SQLITE_OK && is_whole;
}

static bool is_sound(sqlite3 *connection) {
    return count(connection, "SELECT count(*) FROM pragma_quick_check WHERE quick_check = 'ok'") >
           0;
}

sqlite3 *backup_load(const char *file, Buffer *error) {
    sqlite3 *source = open_to_read(file, error);
    if (!source) {
        return NULL;
    }
    // An empty name gives a private file that disappears with the connection.
    sqlite3 *copy = NULL;
    Buffer cause = {0};
    if (sqlite3_open("", &copy) != SQLITE_OK || !copy_pages(source, copy)) {
        buffer_append_text(&cause, sqlite3_errmsg(copy));
    } else if (!is_sound(copy)) {
        buffer_append_text(&cause, "it is damaged");
    } else if (format_migrate(copy, &cause)) {
        sqlite3_close(source);
        return copy;
    }
    complain(file, cause.data, error);
    buffer_free(&cause);
    sqlite3_close(source);
    sqlite3_close(copy);
    return NULL;
}

static bool holds_no_rooms(const char *path, Buffer *error) {
    if (access(path, F_OK) != 0) {
        return true;
    }
    sqlite3 *present = open_to_read(path, error);
    bool is_empty = present && count(present, COUNT_ROOMS) == 0;
    if (present && !is_empty) {
        complain(path, "it holds rooms", error);
    }
    if (!is_empty) {
        buffer_append_text(error, "; move the folder's files away first, or name another folder");
    }
    sqlite3_close(present);
    return is_empty;
}

// With no day served, every room has all of its --keep-days before it.
static bool begin_days_anew(sqlite3 *copy, const char *file, Buffer *error) {
    return sqlite3_exec(copy, "DELETE FROM served_days", NULL, NULL, NULL) == SQLITE_OK ||
           complain(file, sqlite3_errmsg(copy), error);
}

// Root may restore for a server that runs as another user.
static bool give_to_owner(const char *folder, const char *path, Buffer *error) {
    return file_give_to_owner(path, folder) || complain(path, strerror(errno), error);
}

static bool put_in_place(sqlite3 *copy, const char *folder, Buffer *error) {
    Buffer cause = {0};
    int lock = folder_claim(folder, &cause);
    if (lock < 0) {
        complain(folder, cause.data, error);
        buffer_free(&cause);
        return false;
    }
    Path path = folder_database(folder);
    bool done = holds_no_rooms(path.text, error) && save_as(copy, path.text, error) &&
                folder_set_stale_log_aside(path.text, error) &&
                give_to_owner(folder, path.text, error);
    close(lock);
    return done;
}

int backup_restore(const char *file, const char *folder, Buffer *error) {
    sqlite3 *copy = backup_load(file, error);
    bool done = copy && begin_days_anew(copy, file, error) && put_in_place(copy, folder, error);
    int rooms = done ? count(copy, COUNT_ROOMS) : -1;
    sqlite3_close(copy);
    return rooms;
}
