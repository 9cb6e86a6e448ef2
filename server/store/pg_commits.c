// Each transaction is a single statement. So a server that freezes or is cut off holds no lock,
// and can't keep its rooms from being claimed.
#include "store/pg_commits.h"

#include <string.h>

#include "base/text.h"

static const char CREATE[] =
    "WITH wanted AS (SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bytea[])"
    "                AS sent (code, no_epoch, clock_ms, snapshot)),"
    " made AS (INSERT INTO rooms (code, clock_ms) SELECT code, clock_ms FROM wanted ORDER BY code"
    "          ON CONFLICT DO NOTHING RETURNING code, epoch),"
    " saved AS (INSERT INTO snapshots SELECT code, snapshot FROM made JOIN wanted USING (code))"
    " SELECT code, epoch FROM made";

// `owned` is the fence: a row that is claimed while it waits for the lock drops out. Claims lock in
// the same order, so the two can't deadlock. One statement can't both delete and write a part.
// A picture's prompt is found by a pattern, since a damaged body would fail to parse as JSON.
static const char UPDATE[] =
    "WITH owned AS (SELECT sent.* FROM rooms JOIN"
    "   unnest($1::text[], $2::bigint[], $3::bigint[], $4::bytea[], $5::text[])"
    "   AS sent (code, epoch, clock_ms, snapshot, tickets) USING (code, epoch)"
    "   WHERE rooms.code = ANY ($1) ORDER BY rooms.code FOR NO KEY UPDATE OF rooms),"
    " marked AS (UPDATE rooms SET used_at = now(), clock_ms = owned.clock_ms,"
    "   tickets = owned.tickets FROM owned WHERE rooms.code = owned.code AND rooms.code = ANY ($1)),"
    " saved AS (UPDATE snapshots SET body = snapshot FROM owned"
    "   WHERE snapshots.code = owned.code AND snapshots.code = ANY ($1) AND snapshot IS NOT NULL),"
    " named AS (SELECT code, kind, number FROM owned JOIN"
    "   unnest($11::bigint[], $12::text[], $13::bigint[]) AS given (epoch, kind, number)"
    "   USING (epoch)),"
    " erased AS (SELECT * FROM named UNION ALL SELECT code, 'ink',"
    "   (SELECT substring(encode(body, 'escape') FROM '\"prompt\":([0-9]{1,10})')::bigint FROM parts"
    "    WHERE (code, kind, number, part) = (named.code, named.kind, named.number, 0))"
    "   FROM named WHERE kind = 'keepsake'),"
    " cleared AS (DELETE FROM parts USING erased"
    "   WHERE parts.code = ANY (ARRAY(SELECT code FROM named))"
    "   AND (parts.code, parts.kind, parts.number) = (erased.code, erased.kind, erased.number)),"
    " fresh AS (SELECT DISTINCT ON (code, kind, number, part) code, kind, number, part, body"
    "   FROM owned JOIN unnest($6::bigint[], $7::text[], $8::bigint[], $9::bigint[], $10::bytea[])"
    "   WITH ORDINALITY AS given (epoch, kind, number, part, body, place) USING (epoch)"
    "   WHERE NOT EXISTS (SELECT FROM erased"
    "    WHERE (code, kind, number) = (owned.code, given.kind, given.number))"
    "   ORDER BY code, kind, number, part, place DESC),"
    " written AS (INSERT INTO parts SELECT * FROM fresh"
    "   ON CONFLICT (code, kind, number, part) DO UPDATE SET body = excluded.body)"
    " SELECT code, epoch FROM owned";

static const char DELETE[] =
    "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms"
    "   JOIN unnest($1::text[], $2::bigint[]) AS sent (code, epoch) USING (code, epoch)"
    "   WHERE rooms.code = ANY ($1) ORDER BY rooms.code FOR UPDATE OF rooms)"
    " RETURNING code, epoch";

enum {
    // Keeps a statement well within its timeout when thousands of rooms wait.
    MAX_BATCH = 200
};

// Commits for the same statement.
typedef struct {
    const char *sql;
    Commit *commits[MAX_BATCH];
    int count;
} Batch;

static const char *statement_for(const Commit *commit) {
    if (commit->creates_room) {
        return CREATE;
    }
    return commit->deletes_room ? DELETE : UPDATE;
}

static void add_commit(Parameters *parameters, const Commit *commit) {
    Buffer *items = parameters->items;
    pg_add_text(&items[1], commit->code.text);
    pg_add_number(&items[2], commit->epoch);
    pg_add_number(&items[3], commit->clock_ms);
    pg_add_bytes(&items[4], commit->snapshot, commit->snapshot ? strlen(commit->snapshot) : 0);
    pg_add_text(&items[5], commit->tickets);
    for (size_t i = 0; i < commit->parts.count; i++) {
        const Part *part = &commit->parts.items[i];
        pg_add_number(&items[6], commit->epoch);
        pg_add_text(&items[7], PART_KIND_NAMES[part->kind]);
        pg_add_number(&items[8], part->number);
        pg_add_number(&items[9], part->sequence);
        pg_add_bytes(&items[10], part->body, strlen(part->body));
    }
    for (size_t i = 0; i < commit->erased.count; i++) {
        pg_add_number(&items[11], commit->epoch);
        pg_add_text(&items[12], PART_KIND_NAMES[commit->erased.items[i].kind]);
        pg_add_number(&items[13], commit->erased.items[i].number);
    }
}

static CommitOutcome find_outcome(Commit *commit, const PGresult *stored) {
    for (int row = 0; row < PQntuples(stored); row++) {
        if (text_equal(PQgetvalue(stored, row, 0), commit->code.text) &&
            (commit->creates_room || commit->epoch == pg_number_at(stored, row, 1))) {
            commit->epoch = pg_number_at(stored, row, 1);
            return COMMIT_STORED;
        }
    }
    return COMMIT_FENCED;
}

static void write_together(PgSession *session, const char *sql, Commit **commits, int count) {
    // What is never sent has certainly failed.
    pg_receive(session);
    bool is_sent = session->connection != NULL;
    Parameters parameters = {0};
    for (int i = 0; i < count; i++) {
        add_commit(&parameters, commits[i]);
    }
    PGresult *stored = pg_query(session, sql, &parameters);
    CommitOutcome failure = is_sent && !session->connection ? COMMIT_UNKNOWN : COMMIT_FAILED;
    for (int i = 0; i < count; i++) {
        commits[i]->outcome = stored ? find_outcome(commits[i], stored) : failure;
    }
    PQclear(stored);
}

// One room's bad values stay its own trouble.
static void flush(PgSession *session, Batch *batch) {
    if (batch->count == 0) {
        return;
    }
    write_together(session, batch->sql, batch->commits, batch->count);
    bool tries_each = session->has_refused_values && session->connection && batch->count > 1;
    for (int i = 0; tries_each && i < batch->count; i++) {
        write_together(session, batch->sql, &batch->commits[i], 1);
    }
    batch->count = 0;
}

static void write_kind(PgSession *session, Commit *first, const char *sql) {
    Batch batch = {.sql = sql};
    for (Commit *commit = first; commit; commit = commit->next) {
        if (statement_for(commit) == sql) {
            batch.commits[batch.count++] = commit;
        }
        if (batch.count == MAX_BATCH) {
            flush(session, &batch);
        }
    }
    flush(session, &batch);
}

void pg_write_commits(PgSession *session, Commit *first) {
    write_kind(session, first, DELETE);
    write_kind(session, first, UPDATE);
    write_kind(session, first, CREATE);
}
