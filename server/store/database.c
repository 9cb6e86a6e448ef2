#include "store/database.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/format.h"

typedef enum {
    BEGIN,
    COMMIT,
    ROLL_BACK,
    CREATE_ROOM,
    WRITE_ROOM,
    WRITE_SNAPSHOT,
    WRITE_PART,
    ERASE_PARTS,
    ERASE_PICTURE_INK,
    DELETE_ROOM,
    NOTE_DAY,
    FORGET_LATER_DAYS,
    EXPIRE_ROOMS,
    SELECT_ROOM,
    SELECT_PARTS,
    LIST_ROOMS,
    LIST_PARTS,
    COUNT_CHANGES,
    STATEMENT_COUNT,
} Statement;

static const char *const SQL[STATEMENT_COUNT] = {
    [BEGIN] = "BEGIN IMMEDIATE",
    [COMMIT] = "COMMIT",
    [ROLL_BACK] = "ROLLBACK",
    [CREATE_ROOM] = "INSERT OR IGNORE INTO rooms VALUES (?1, ?2, ?3)",
    [WRITE_ROOM] = "UPDATE rooms SET used_at_s = ?2, clock_ms = ?3 WHERE code = ?1",
    [WRITE_SNAPSHOT] = "INSERT INTO snapshots VALUES (?1, ?2)"
                       " ON CONFLICT (code) DO UPDATE SET body = ?2",
    [WRITE_PART] = "INSERT OR REPLACE INTO parts VALUES (?1, ?2, ?3, ?4, ?5)",
    [ERASE_PARTS] = "DELETE FROM parts WHERE code = ?1 AND kind = ?2 AND number = ?3",
    [ERASE_PICTURE_INK] = "DELETE FROM parts WHERE code = ?1 AND kind = 'ink' AND number ="
                          " (SELECT json_extract(body, '$.prompt') FROM parts"
                          " WHERE code = ?1 AND kind = ?2 AND number = ?3 AND json_valid(body))",
    [DELETE_ROOM] = "DELETE FROM rooms WHERE code = ?1",
    [NOTE_DAY] = "INSERT OR IGNORE INTO served_days VALUES (?1)",
    [FORGET_LATER_DAYS] = "DELETE FROM served_days WHERE day > ?1",
    [EXPIRE_ROOMS] = "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE used_at_s <"
                     " (SELECT day * 86400 FROM served_days ORDER BY day DESC LIMIT 1 OFFSET ?1)"
                     " LIMIT ?2)",
    [SELECT_ROOM] = "SELECT body, clock_ms FROM rooms JOIN snapshots USING (code) WHERE code = ?1",
    [SELECT_PARTS] = "SELECT body FROM parts WHERE code = ?1 AND kind = ?2 AND number = ?3"
                     " ORDER BY part",
    [LIST_ROOMS] = "SELECT body, code, used_at_s, clock_ms FROM rooms JOIN snapshots USING (code)"
                   " ORDER BY code",
    [LIST_PARTS] = "SELECT body, kind, number, part FROM parts WHERE code = ?1",
    [COUNT_CHANGES] = "PRAGMA data_version",
};

// The rooms in play are in memory anyway, so a small page cache is enough. On macOS, only
// `fullfsync` makes a commit survive a power cut.
static const char SETTINGS[] = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                               "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
                               "PRAGMA cache_size = -512; PRAGMA journal_size_limit = 8388608";

struct Database {
    sqlite3 *connection;
    sqlite3_stmt *statements[STATEMENT_COUNT];
    int64_t seen_changes;
    // The write-ahead log, or the file behind it, may still hold rows that were deleted.
    bool holds_deleted;
    char error[ERROR_BYTES];
};

static bool execute(sqlite3 *connection, const char *script) {
    return sqlite3_exec(connection, script, NULL, NULL, NULL) == SQLITE_OK;
}

Database *database_adopt(sqlite3 *connection, Buffer *error) {
    Database *database = allocate(1, sizeof *database);
    database->connection = connection;
    bool ready = execute(connection, SETTINGS) && execute(connection, "PRAGMA journal_mode = WAL");
    for (int i = 0; i < STATEMENT_COUNT && ready; i++) {
        ready = sqlite3_prepare_v3(connection, SQL[i], -1, SQLITE_PREPARE_PERSISTENT,
                                   &database->statements[i], NULL) == SQLITE_OK;
    }
    if (!ready) {
        buffer_append_text(error, sqlite3_errmsg(connection));
        database_close(database);
        return NULL;
    }
    database_has_changed(database);
    // A crash may have come between a deletion and its scrubbing.
    database->holds_deleted = true;
    return database;
}

Database *database_open(const char *path, Access access, Buffer *error) {
    sqlite3 *connection = NULL;
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(path, &connection, flags, NULL) != SQLITE_OK) {
        buffer_append_text(error, sqlite3_errmsg(connection));
    } else if (sqlite3_db_readonly(connection, "main")) {
        buffer_format(error, "%s is read-only", path);
    } else {
        sqlite3_busy_timeout(connection, BUSY_TIMEOUT_MS);
        if ((access == ACCESS_ALONE ? format_migrate : format_check)(connection, error)) {
            return database_adopt(connection, error);
        }
    }
    sqlite3_close(connection);
    return NULL;
}

void database_close(Database *database) {
    if (!database) {
        return;
    }
    for (int i = 0; i < STATEMENT_COUNT; i++) {
        sqlite3_finalize(database->statements[i]);
    }
    // This works for the last connection only. It marks the file as whole without a log, so that
    // a copy of it is never mixed with the log of a later crash.
    sqlite3_busy_timeout(database->connection, 0);
    execute(database->connection, "PRAGMA journal_mode = DELETE");
    sqlite3_close(database->connection);
    free(database);
}

const char *database_error(const Database *database) {
    return database->error;
}

static void bind_text(sqlite3_stmt *statement, int index, const char *text) {
    sqlite3_bind_text(statement, index, text, -1, SQLITE_STATIC);
}

static sqlite3_stmt *about_room(Database *database, Statement which, const RoomCode *code) {
    bind_text(database->statements[which], 1, code->text);
    return database->statements[which];
}

// Ends a statement, and returns whether all its steps worked.
static bool finish(Database *database, sqlite3_stmt *statement) {
    bool done = sqlite3_reset(statement) == SQLITE_OK;
    if (!done) {
        text_copy(database->error, sizeof database->error, sqlite3_errmsg(database->connection));
    }
    return done;
}

static bool run(Database *database, sqlite3_stmt *statement) {
    sqlite3_step(statement);
    return finish(database, statement);
}

static bool write_part(Database *database, const RoomCode *code, const Part *part) {
    sqlite3_stmt *statement = about_room(database, WRITE_PART, code);
    bind_text(statement, 2, PART_KIND_NAMES[part->kind]);
    sqlite3_bind_int(statement, 3, part->number);
    sqlite3_bind_int(statement, 4, part->sequence);
    bind_text(statement, 5, part->body);
    return run(database, statement);
}

static bool run_deletion(Database *database, sqlite3_stmt *statement) {
    bool done = run(database, statement);
    database->holds_deleted |= done && sqlite3_changes(database->connection) > 0;
    return done;
}

static bool erase(Database *database, Statement which, const RoomCode *code, const Part *part) {
    sqlite3_stmt *statement = about_room(database, which, code);
    bind_text(statement, 2, PART_KIND_NAMES[part->kind]);
    sqlite3_bind_int(statement, 3, part->number);
    return run_deletion(database, statement);
}

static bool erase_part(Database *database, const RoomCode *code, const Part *part) {
    return (part->kind != PART_PICTURE || erase(database, ERASE_PICTURE_INK, code, part)) &&
           erase(database, ERASE_PARTS, code, part);
}

bool database_scrub(Database *database) {
    if (!database->holds_deleted) {
        return false;
    }
    // A backup that is being read must not hold up the rooms.
    sqlite3_busy_timeout(database->connection, 0);
    database->holds_deleted =
        sqlite3_wal_checkpoint_v2(database->connection, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL,
                                  NULL) != SQLITE_OK;
    sqlite3_busy_timeout(database->connection, BUSY_TIMEOUT_MS);
    return true;
}

ReadResult database_delete_room(Database *database, RoomCode code) {
    if (!run_deletion(database, about_room(database, DELETE_ROOM, &code))) {
        return READ_FAILED;
    }
    return sqlite3_changes(database->connection) > 0 ? READ_FOUND : READ_MISSING;
}

// Overwriting the deleted pages would need as much log as the room is large.
ReadResult database_delete_room_sparingly(Database *database, RoomCode code) {
    execute(database->connection, "PRAGMA secure_delete = FAST; PRAGMA wal_checkpoint(RESTART)");
    ReadResult result = database_delete_room(database, code);
    execute(database->connection, "PRAGMA secure_delete = ON; PRAGMA wal_checkpoint(TRUNCATE)");
    return result;
}

static bool write_commit(Database *database, Commit *commit, int64_t now_s) {
    const RoomCode *code = &commit->code;
    commit->outcome = COMMIT_STORED;
    if (commit->deletes_room) {
        return database_delete_room(database, *code) != READ_FAILED;
    }
    sqlite3_stmt *room =
        about_room(database, commit->creates_room ? CREATE_ROOM : WRITE_ROOM, code);
    sqlite3_bind_int64(room, 2, now_s);
    sqlite3_bind_int64(room, 3, commit->clock_ms);
    bool done = run(database, room);
    if (done && sqlite3_changes(database->connection) == 0) {
        commit->outcome = COMMIT_FENCED;
        return true;
    }
    if (done && commit->snapshot) {
        sqlite3_stmt *snapshot = about_room(database, WRITE_SNAPSHOT, code);
        bind_text(snapshot, 2, commit->snapshot);
        done = run(database, snapshot);
    }
    for (size_t i = 0; done && i < commit->parts.count; i++) {
        done = write_part(database, code, &commit->parts.items[i]);
    }
    for (size_t i = 0; done && i < commit->erased.count; i++) {
        done = erase_part(database, code, &commit->erased.items[i]);
    }
    return done;
}

bool database_write(Database *database, Commit *first, const Commit *end, int64_t now_s) {
    bool done = run(database, database->statements[BEGIN]);
    for (Commit *commit = first; done && commit != end; commit = commit->next) {
        done = write_commit(database, commit, now_s);
    }
    done = done && run(database, database->statements[COMMIT]);
    if (!sqlite3_get_autocommit(database->connection)) {
        run(database, database->statements[ROLL_BACK]);
    }
    for (Commit *commit = first; !done && commit != end; commit = commit->next) {
        commit->outcome = COMMIT_FAILED;
    }
    return done;
}

static bool run_for_day(Database *database, Statement which, int64_t day) {
    sqlite3_bind_int64(database->statements[which], 1, day);
    return run(database, database->statements[which]);
}

bool database_expire(Database *database, int64_t today, int keep_days) {
    sqlite3_stmt *expiry = database->statements[EXPIRE_ROOMS];
    sqlite3_bind_int(expiry, 1, keep_days);
    sqlite3_bind_int(expiry, 2, EXPIRY_BATCH);
    return run_for_day(database, FORGET_LATER_DAYS, today) &&
           run_for_day(database, NOTE_DAY, today) && run_deletion(database, expiry) &&
           sqlite3_changes(database->connection) == EXPIRY_BATCH;
}

bool database_can_write(Database *database) {
    return format_touch(database->connection);
}

static void append_body(sqlite3_stmt *statement, Buffer *out) {
    const void *body = sqlite3_column_blob(statement, 0);
    buffer_append(out, body, (size_t)sqlite3_column_bytes(statement, 0));
}

bool database_has_changed(Database *database) {
    sqlite3_stmt *statement = database->statements[COUNT_CHANGES];
    int64_t before = database->seen_changes;
    if (sqlite3_step(statement) == SQLITE_ROW) {
        database->seen_changes = sqlite3_column_int64(statement, 0);
    }
    sqlite3_reset(statement);
    return database->seen_changes != before;
}

static bool read_room(sqlite3_stmt *statement, Read *read) {
    bool found = sqlite3_step(statement) == SQLITE_ROW;
    if (found) {
        append_body(statement, &read->text);
        read->clock_ms = sqlite3_column_int64(statement, 1);
    }
    return found;
}

static bool read_parts(sqlite3_stmt *statement, Read *read) {
    bind_text(statement, 2, PART_KIND_NAMES[read->part_kind]);
    sqlite3_bind_int(statement, 3, read->number);
    bool found = false;
    for (; sqlite3_step(statement) == SQLITE_ROW; found = true) {
        buffer_append_text(&read->text, found ? "," : "");
        append_body(statement, &read->text);
    }
    return found;
}

// One server has the file, so a claim is only a read.
void database_read(Database *database, Read *read) {
    bool wants_parts = read->kind == READ_PARTS;
    sqlite3_stmt *rows =
        about_room(database, wants_parts ? SELECT_PARTS : SELECT_ROOM, &read->code);
    bool found = wants_parts ? read_parts(rows, read) : read_room(rows, read);
    read->result = found ? READ_FOUND : READ_MISSING;
    if (!finish(database, rows)) {
        read->result = READ_FAILED;
    }
}

// An empty value is no NULL pointer.
static const char *bytes_at(sqlite3_stmt *statement, int column) {
    const unsigned char *bytes = sqlite3_column_text(statement, column);
    return bytes ? (const char *)bytes : "";
}

bool database_list_rooms(Database *database, RoomVisitor *visit, void *context) {
    sqlite3_stmt *rows = database->statements[LIST_ROOMS];
    bool goes_on = true;
    while (goes_on && sqlite3_step(rows) == SQLITE_ROW) {
        StoredRoom room = {bytes_at(rows, 1), sqlite3_column_int64(rows, 2),
                           sqlite3_column_int64(rows, 3), bytes_at(rows, 0), 0};
        room.snapshot_size = (size_t)sqlite3_column_bytes(rows, 0);
        goes_on = visit(&room, context);
    }
    return finish(database, rows) && goes_on;
}

bool database_list_parts(Database *database, const char *code, PartVisitor *visit, void *context) {
    sqlite3_stmt *rows = database->statements[LIST_PARTS];
    bind_text(rows, 1, code);
    while (sqlite3_step(rows) == SQLITE_ROW) {
        StoredPart part = {bytes_at(rows, 1), sqlite3_column_int(rows, 2),
                           sqlite3_column_int(rows, 3), bytes_at(rows, 0), 0};
        part.size = (size_t)sqlite3_column_bytes(rows, 0);
        visit(&part, context);
    }
    return finish(database, rows);
}
