#include "store/format.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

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
};

// The start of a database file, as SQLite documents it.
typedef struct {
    char magic[16];
    uint32_t others[11];
    uint32_t user_version;
} FileHeader;

static bool is_known(int version, Buffer *error) {
    bool known = version >= 0 && version <= (int)COUNT_OF(MIGRATIONS);
    if (!known) {
        buffer_format(error, "it has format %d, from a newer release; upgrade Sandglass", version);
    }
    return known;
}

bool format_check(const char *folder, Buffer *error) {
    Buffer path = {0};
    buffer_format(&path, "%s/" DATABASE_FILE, folder);
    FILE *file = fopen(path.data, "rb");
    buffer_free(&path);
    if (!file) {
        return true;
    }
    FileHeader header;
    bool is_database = fread(&header, sizeof header, 1, file) == 1 &&
                       memcmp(header.magic, "SQLite format 3", sizeof header.magic) == 0;
    fclose(file);
    return !is_database || is_known((int)ntohl(header.user_version), error);
}

static bool read_version(sqlite3 *connection, int *version) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(connection, "PRAGMA user_version", -1, &statement, NULL);
    bool found = statement && sqlite3_step(statement) == SQLITE_ROW;
    *version = found ? sqlite3_column_int(statement, 0) : 0;
    sqlite3_finalize(statement);
    return found;
}

static bool step_from(sqlite3 *connection, int version) {
    Buffer script = {0};
    buffer_format(&script, "BEGIN IMMEDIATE; %s PRAGMA user_version = %d; COMMIT;",
                  MIGRATIONS[version], version + 1);
    bool done = sqlite3_exec(connection, script.data, NULL, NULL, NULL) == SQLITE_OK;
    buffer_free(&script);
    return done;
}

bool format_migrate(sqlite3 *connection, Buffer *error) {
    int newest = (int)COUNT_OF(MIGRATIONS);
    int version = 0;
    bool done = read_version(connection, &version);
    if (!is_known(version, error)) {
        // Even closing would otherwise write to the file.
        sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        return false;
    }
    done = done &&
           sqlite3_exec(connection, "PRAGMA journal_mode = WAL", NULL, NULL, NULL) == SQLITE_OK;
    for (; done && version < newest; version++) {
        done = step_from(connection, version);
    }
    if (!done) {
        buffer_append_text(error, sqlite3_errmsg(connection));
    }
    return done;
}
