#include "store/format.h"

#include <stdio.h>
#include <sys/stat.h>

#include "base/memory.h"

// Entry n leads from version n to n + 1. A released entry never changes.
static const char *const MIGRATIONS[] = {
    "CREATE TABLE rooms ("
    "  code TEXT PRIMARY KEY,"
    "  used_at_s INTEGER NOT NULL,"
    "  clock_ms INTEGER NOT NULL"
    ") WITHOUT ROWID;"
    "CREATE INDEX rooms_by_use ON rooms (used_at_s);"
    "CREATE TABLE snapshots ("
    "  code TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,"
    "  body TEXT NOT NULL"
    ");"
    "CREATE TABLE parts ("
    "  code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,"
    "  kind TEXT NOT NULL,"
    "  number INTEGER NOT NULL,"
    "  part INTEGER NOT NULL,"
    "  body TEXT NOT NULL,"
    "  PRIMARY KEY (code, kind, number, part)"
    ");",

    "CREATE TABLE served_days (day INTEGER PRIMARY KEY);",
};

static const int NEWEST = COUNT_OF(MIGRATIONS);

static bool step_from(sqlite3 *connection, int version) {
    Buffer script = {0};
    buffer_format(&script, "BEGIN IMMEDIATE; %s PRAGMA user_version = %d; COMMIT;",
                  MIGRATIONS[version], version + 1);
    bool done = sqlite3_exec(connection, script.data, NULL, NULL, NULL) == SQLITE_OK;
    buffer_free(&script);
    return done;
}

// Closing would otherwise merge a write-ahead log into the file, and delete it.
static void keep_log_on_close(sqlite3 *connection) {
    struct stat log;
    const char *path = sqlite3_filename_wal(sqlite3_db_filename(connection, "main"));
    bool has_log = path && stat(path, &log) == 0 && log.st_size > 0;
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log, NULL);
}

// Returns -1, and a line in `error`, if the file can't be read or is from a newer release.
static int read_version(sqlite3 *connection, Buffer *error) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(connection, "PRAGMA user_version", -1, &statement, NULL);
    int version = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : 0;
    if (sqlite3_finalize(statement) != SQLITE_OK || !statement) {
        buffer_append_text(error, sqlite3_errmsg(connection));
        return -1;
    }
    if (version < 0 || version > NEWEST) {
        buffer_format(error, "it has format %d, from a newer release; upgrade Sandglass", version);
        keep_log_on_close(connection);
        return -1;
    }
    return version;
}

bool format_check(sqlite3 *connection, Buffer *error) {
    int version = read_version(connection, error);
    if (version >= 0 && version < NEWEST) {
        buffer_append_text(error, "an older release is serving it; restart that server first");
    }
    return version == NEWEST;
}

bool format_migrate(sqlite3 *connection, Buffer *error) {
    int version = read_version(connection, error);
    for (; version >= 0 && version < NEWEST; version++) {
        if (!step_from(connection, version)) {
            buffer_append_text(error, sqlite3_errmsg(connection));
            return false;
        }
    }
    return version == NEWEST;
}

bool format_touch(sqlite3 *connection) {
    char command[40];
    snprintf(command, sizeof command, "PRAGMA user_version = %d", NEWEST);
    return sqlite3_exec(connection, command, NULL, NULL, NULL) == SQLITE_OK;
}
