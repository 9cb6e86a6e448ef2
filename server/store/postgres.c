#include "store/postgres.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/pg_commits.h"
#include "store/pg_format.h"
#include "store/pg_reads.h"

enum {
    // A silent network gives no error, so an idle connection is tested after this long.
    ASK_AFTER_MS = 500,
    LIST_PAGE = 500,
};

#define TODAY "floor(extract(epoch FROM now()) / 86400)"

static const char NOTE_DAY[] = "DELETE FROM served_days WHERE day > " TODAY ";"
                               "INSERT INTO served_days VALUES (" TODAY ") ON CONFLICT DO NOTHING";

// Servers sweep side by side, and none waits for a room that is in use.
static const char EXPIRE[] =
    "DELETE FROM rooms WHERE code = ANY (ARRAY(SELECT code FROM rooms WHERE used_at <"
    "   (SELECT to_timestamp(day * 86400) FROM served_days ORDER BY day DESC"
    "    LIMIT 1 OFFSET $1::bigint)"
    "   LIMIT $2::bigint FOR UPDATE SKIP LOCKED))"
    " RETURNING code";

static const char LIST[] =
    "SELECT code, floor(extract(epoch FROM used_at))::bigint, clock_ms, body"
    " FROM rooms JOIN snapshots USING (code) WHERE rooms.code > $1::text AND snapshots.code > $1"
    " ORDER BY code LIMIT $2::bigint";

static const char DELETE_ROOM[] =
    "DELETE FROM rooms WHERE code = $1::text"
    " RETURNING pg_notify('" CHANNEL "', code || ' ' || nextval('epochs'))::text";

typedef struct {
    Backend backend;
    PgSession session;
    int keep_days;
} Postgres;

static PgSession *session_of(Backend *backend) {
    return &((Postgres *)backend)->session;
}

static bool connect_and_listen(PgSession *session) {
    if (pg_connect_and_migrate(session) && !pg_run_script(session, "LISTEN " CHANNEL)) {
        pg_disconnect(session);
    }
    return session->connection != NULL;
}

static void write_all(Backend *backend, Commit *first) {
    pg_write_commits(session_of(backend), first);
}

static void read_all(Backend *backend, Read *first) {
    pg_answer_reads(session_of(backend), first);
}

static bool check(Backend *backend, bool is_failing, News *news) {
    PgSession *session = session_of(backend);
    if (!session->connection) {
        news->has_gap = connect_and_listen(session);
    }
    if (is_failing) {
        return pg_touch_format(session);
    }
    return monotonic_ms() - session->heard_at_ms < ASK_AFTER_MS ||
           pg_run_script(session, "SELECT 1");
}

static bool expire(Backend *backend) {
    if (!pg_run_script(session_of(backend), NOTE_DAY)) {
        return false;
    }
    Parameters parameters = {0};
    pg_put_number(&parameters.items[1], ((Postgres *)backend)->keep_days);
    pg_put_number(&parameters.items[2], EXPIRY_BATCH);
    return pg_count(session_of(backend), EXPIRE, &parameters) == EXPIRY_BATCH;
}

static bool list(Backend *backend, RoomVisitor *visit, void *context) {
    Parameters parameters = {0};
    buffer_append_text(&parameters.items[1], "");
    bool goes_on = true;
    for (int count = LIST_PAGE; goes_on && count == LIST_PAGE;) {
        pg_put_number(&parameters.items[2], LIST_PAGE);
        PGresult *rows = pg_query(session_of(backend), LIST, &parameters);
        goes_on = rows != NULL;
        count = PQntuples(rows);
        for (int row = 0; goes_on && row < count; row++) {
            StoredRoom room = {PQgetvalue(rows, row, 0), pg_number_at(rows, row, 1),
                               pg_number_at(rows, row, 2), PQgetvalue(rows, row, 3),
                               (size_t)PQgetlength(rows, row, 3)};
            goes_on = visit(&room, context);
        }
        buffer_append_text(&parameters.items[1], count > 0 ? PQgetvalue(rows, count - 1, 0) : "");
        PQclear(rows);
    }
    parameters_free(&parameters);
    return goes_on;
}

static ReadResult delete_room(Backend *backend, RoomCode code) {
    Parameters parameters = {0};
    buffer_append_text(&parameters.items[1], code.text);
    int count = pg_count(session_of(backend), DELETE_ROOM, &parameters);
    if (count < 0) {
        return READ_FAILED;
    }
    return count > 0 ? READ_FOUND : READ_MISSING;
}

static const char *error_of(const Backend *backend) {
    return ((const Postgres *)backend)->session.error;
}

static void release(Backend *backend) {
    pg_disconnect(session_of(backend));
    free(backend);
}

static int descriptor(const Backend *backend) {
    return PQsocket(((const Postgres *)backend)->session.connection);
}

static void add_notice(News *news, const char *text) {
    EpochNotice notice;
    size_t size = strcspn(text, " ");
    if (code_parse(text, size, &notice.code)) {
        notice.epoch = strtoll(text + size, NULL, 10);
        news->notices = grow_array(news->notices, news->notice_count, sizeof notice);
        news->notices[news->notice_count++] = notice;
    }
    news->has_newcomer = news->has_newcomer || text_equal(text, NEWCOMER_NOTICE);
}

static void listen_for_news(Backend *backend, News *news) {
    PgSession *session = session_of(backend);
    pg_receive(session);
    for (PGnotify *notice; (notice = PQnotifies(session->connection)); PQfreemem(notice)) {
        if (notice->be_pid != PQbackendPID(session->connection)) {
            add_notice(news, notice->extra);
        }
    }
}

static void announce(Backend *backend) {
    pg_run_script(session_of(backend), "NOTIFY " CHANNEL ", '" NEWCOMER_NOTICE "'");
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
    .descriptor = descriptor,
    .listen = listen_for_news,
    .announce = announce,
};

Backend *postgres_open(const BackendSetup *setup, Buffer *error) {
    Postgres *postgres = allocate(1, sizeof *postgres);
    *postgres = (Postgres){
        .backend.calls = &CALLS,
        .session = {.url = setup->database, .is_patient = setup->is_visitor},
        .keep_days = setup->keep_days,
    };
    if (!(setup->is_visitor ? pg_connect_and_migrate : connect_and_listen)(&postgres->session)) {
        buffer_append_text(error, postgres->session.error);
        free(postgres);
        return NULL;
    }
    return &postgres->backend;
}
