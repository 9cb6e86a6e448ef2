#include "store/import.h"

#include "store/backup.h"
#include "store/database.h"
#include "store/folder.h"
#include "store/pg_format.h"

#define DIGEST "sha256(convert_to($1::text, 'UTF8') || $2::bytea)"

static const char FIND_IMPORT[] = "SELECT 1 FROM imports WHERE digest = " DIGEST;

// The file may be old, so a room's --keep-days begin anew. A use within the last seconds would pass
// for a takeover from another server, in which a timer runs on.
static const char COPY_ROOM[] =
    "WITH made AS (INSERT INTO rooms (code, used_at, clock_ms)"
    "   VALUES ($1::text, now() - interval '1 minute', $3::bigint)"
    "   ON CONFLICT DO NOTHING RETURNING code),"
    " saved AS (INSERT INTO snapshots SELECT code, $2::bytea FROM made),"
    " written AS (INSERT INTO parts SELECT code, given.* FROM made,"
    "   unnest($4::text[], $5::bigint[], $6::bigint[], $7::bytea[]) AS given),"
    " noted AS (INSERT INTO imports SELECT " DIGEST " FROM made)"
    " SELECT code FROM made";

typedef struct {
    Database *source;
    PgSession target;
    ImportTally *tally;
} Import;

static Parameters identify(const StoredRoom *room) {
    Parameters parameters = {0};
    buffer_append_text(&parameters.items[1], room->code);
    buffer_append(&parameters.items[2], room->snapshot, room->snapshot_size);
    return parameters;
}

static void add_part(const StoredPart *part, void *parameters) {
    Buffer *items = ((Parameters *)parameters)->items;
    pg_add_text(&items[4], part->kind);
    pg_add_number(&items[5], part->number);
    pg_add_number(&items[6], part->sequence);
    pg_add_bytes(&items[7], part->body, part->size);
}

static bool copy_room(Import *import, const StoredRoom *room) {
    Parameters parameters = identify(room);
    pg_put_number(&parameters.items[3], room->clock_ms);
    if (!database_list_parts(import->source, room->code, add_part, &parameters)) {
        parameters_free(&parameters);
        return false;
    }
    int copied = pg_count(&import->target, COPY_ROOM, &parameters);
    import->tally->copied += copied > 0;
    if (copied == 0) {
        buffer_format(&import->tally->taken_codes, " %s", room->code);
    }
    return copied >= 0;
}

static bool visit_room(const StoredRoom *room, void *context) {
    Import *import = context;
    Parameters parameters = identify(room);
    int earlier = pg_count(&import->target, FIND_IMPORT, &parameters);
    import->tally->copied_before += earlier > 0;
    return earlier > 0 || (earlier == 0 && copy_room(import, room));
}

bool import_rooms(const char *file, const char *url, ImportTally *tally, Buffer *error) {
    if (folder_is_serving(file)) {
        buffer_format(
            error, "a server is using %s; stop it first, or its later changes would be left behind",
            file);
        return false;
    }
    sqlite3 *copy = backup_load(file, error);
    Database *source = copy ? database_adopt(copy, error) : NULL;
    if (!source) {
        return false;
    }
    Import import = {source, {.url = url, .is_patient = true}, tally};
    bool done = pg_connect_and_migrate(&import.target) &&
                pg_run_script(&import.target, "BEGIN; LOCK imports") &&
                database_list_rooms(source, visit_room, &import) &&
                pg_run_script(&import.target, "COMMIT");
    if (!done) {
        buffer_append_text(error,
                           import.target.error[0] ? import.target.error : database_error(source));
    }
    pg_disconnect(&import.target);
    database_close(source);
    return done;
}
