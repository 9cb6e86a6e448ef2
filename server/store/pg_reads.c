#include "store/pg_reads.h"

#include "base/memory.h"
#include "base/text.h"

// It waits for a commit that is under way. It can't return the snapshot too, since a statement sees
// other tables as they were before it waited.
static const char CLAIM[] =
    "UPDATE rooms SET epoch = nextval('epochs') WHERE code = ANY (ARRAY("
    "   SELECT code FROM rooms WHERE code = ANY ($1::text[]) ORDER BY code FOR NO KEY UPDATE))"
    " RETURNING code, epoch, pg_notify('" CHANNEL "', code || ' ' || epoch)::text";

static const char SELECT_ROOM[] =
    "SELECT body, clock_ms, tickets,"
    "   greatest(0, extract(epoch FROM clock_timestamp() - used_at) * 1000)::bigint"
    " FROM rooms JOIN snapshots USING (code) WHERE code = $1::text";

static const char SELECT_EPOCH[] = "SELECT epoch FROM rooms WHERE code = $1::text";

static const char SELECT_PARTS[] =
    "SELECT body FROM parts WHERE code = $1::text AND kind = $2::text AND number = $3::bigint"
    " ORDER BY part";

static ReadResult result_of(const PGresult *rows) {
    if (!rows) {
        return READ_FAILED;
    }
    return PQntuples(rows) > 0 ? READ_FOUND : READ_MISSING;
}

// The caller clears the rows.
static PGresult *select_rows(PgSession *session, const char *sql, Parameters *parameters,
                             Read *read) {
    buffer_append_text(&parameters->items[1], read->code.text);
    PGresult *rows = pg_query(session, sql, parameters);
    read->result = result_of(rows);
    return rows;
}

static void append_bodies(const PGresult *rows, Buffer *text) {
    for (int row = 0; row < PQntuples(rows); row++) {
        buffer_append_text(text, row > 0 ? "," : "");
        buffer_append(text, PQgetvalue(rows, row, 0), (size_t)PQgetlength(rows, row, 0));
    }
}

static void read_room(PgSession *session, Read *read) {
    PGresult *rows = select_rows(session, SELECT_ROOM, &(Parameters){0}, read);
    if (read->result == READ_FOUND) {
        append_bodies(rows, &read->text);
        read->clock_ms = pg_number_at(rows, 0, 1);
        read->tickets = PQgetisnull(rows, 0, 2) ? NULL : duplicate_text(PQgetvalue(rows, 0, 2));
        read->idle_ms = pg_number_at(rows, 0, 3);
        read->takes_over = read->idle_ms < monotonic_ms() - session->connected_at_ms;
    }
    PQclear(rows);
}

static void read_epoch(PgSession *session, Read *read) {
    PGresult *rows = select_rows(session, SELECT_EPOCH, &(Parameters){0}, read);
    read->epoch = read->result == READ_FOUND ? pg_number_at(rows, 0, 0) : 0;
    PQclear(rows);
}

static void read_parts(PgSession *session, Read *read) {
    Parameters parameters = {0};
    buffer_append_text(&parameters.items[2], PART_KIND_NAMES[read->part_kind]);
    pg_put_number(&parameters.items[3], read->number);
    PGresult *rows = select_rows(session, SELECT_PARTS, &parameters, read);
    append_bodies(rows, &read->text);
    PQclear(rows);
}

// One statement claims them all, since a dead server's rooms arrive together. Returns NULL if it
// fails, or if no read is a claim.
static PGresult *claim_rooms(PgSession *session, const Read *first) {
    Parameters parameters = {0};
    for (const Read *read = first; read; read = read->next) {
        if (read->kind == READ_AND_CLAIM) {
            pg_add_text(&parameters.items[1], read->code.text);
        }
    }
    return parameters.items[1].size > 0 ? pg_query(session, CLAIM, &parameters) : NULL;
}

static void read_claimed(PgSession *session, Read *read, const PGresult *claims) {
    read->result = claims ? READ_MISSING : READ_FAILED;
    for (int row = 0; row < PQntuples(claims); row++) {
        if (text_equal(PQgetvalue(claims, row, 0), read->code.text)) {
            read->epoch = pg_number_at(claims, row, 1);
            read_room(session, read);
        }
    }
}

void pg_answer_reads(PgSession *session, Read *first) {
    PGresult *claims = claim_rooms(session, first);
    for (Read *read = first; read; read = read->next) {
        switch (read->kind) {
        case READ_ROOM:
            read_room(session, read);
            break;
        case READ_AND_CLAIM:
            read_claimed(session, read, claims);
            break;
        case READ_EPOCH:
            read_epoch(session, read);
            break;
        case READ_PARTS:
            read_parts(session, read);
            break;
        }
    }
    PQclear(claims);
}
