// The SQLite file: one connection's statements.
#pragma once

#include <sqlite3.h>

#include "store/backend.h"

typedef struct Database Database;

typedef enum {
    // Creates or migrates the file as needed.
    ACCESS_ALONE,
    // Beside a connection that has done so.
    ACCESS_BESIDE,
} Access;

// Returns NULL, and a line in `error`, if that fails or the file is from a newer release.
Database *database_open(const char *path, Access access, Buffer *error);
// The same for a connection to this release's format, which it takes over.
Database *database_adopt(sqlite3 *connection, Buffer *error);
void database_close(Database *database);
const char *database_error(const Database *database);

// Writes a list of commits, up to `end`, in one transaction, and sets their outcomes.
bool database_write(Database *database, Commit *first, const Commit *end, int64_t now_s);
ReadResult database_delete_room(Database *database, RoomCode code);
// The same, with as little new disk space as can be.
ReadResult database_delete_room_sparingly(Database *database, RoomCode code);
// As `expire` in backend.h. `today` counts days since 1970.
bool database_expire(Database *database, int64_t today, int keep_days);
// Leaves no byte of deleted rows in the files, unless a reader still needs them. Returns whether
// there was anything to do.
bool database_scrub(Database *database);
// Tries a write that changes nothing.
bool database_can_write(Database *database);
// Whether another connection has written since the last call.
bool database_has_changed(Database *database);

void database_read(Database *database, Read *read);

typedef struct {
    const char *kind;
    int number;
    int sequence;
    const char *body;
    size_t size;
} StoredPart;

typedef void PartVisitor(const StoredPart *part, void *context);

// All that is read meanwhile is from one moment.
bool database_list_rooms(Database *database, RoomVisitor *visit, void *context);
bool database_list_parts(Database *database, const char *code, PartVisitor *visit, void *context);
