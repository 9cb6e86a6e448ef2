#include "store/pg_session.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/pg_url.h"

enum {
    BINARY = 1
};

// An unescaped "@", "/" or "?" in a password spills the rest of it into one of these.
static bool has_spilled(const PQconninfoOption *option) {
    static const char *const PRINTED[] = {"host", "port", "dbname", NULL};
    if (text_equal(option->keyword, "user")) {
        return strchr(option->val, '?') != NULL;
    }
    return text_index(PRINTED, option->keyword) >= 0 && strchr(option->val, '@');
}

bool pg_url_is_sound(const char *url) {
    PQconninfoOption *options = PQconninfoParse(url, NULL);
    bool is_sound = options != NULL;
    for (const PQconninfoOption *option = options; is_sound && option->keyword; option++) {
        is_sound = !option->val || !has_spilled(option);
    }
    PQconninfoFree(options);
    return is_sound;
}

// Only the first line is kept. The others may quote values, such as a room's names.
static void note_error(PgSession *session, const char *message) {
    text_copy(session->error, sizeof session->error, message);
    session->error[strcspn(session->error, "\n")] = '\0';
}

void pg_disconnect(PgSession *session) {
    PQfinish(session->connection);
    session->connection = NULL;
    memset(session->prepared, 0, sizeof session->prepared);
}

static bool give_up(PgSession *session, const char *message) {
    note_error(session, message);
    pg_disconnect(session);
    return false;
}

static bool lose_connection(PgSession *session) {
    return give_up(session, PQerrorMessage(session->connection));
}

void pg_receive(PgSession *session) {
    if (session->connection && !PQconsumeInput(session->connection)) {
        lose_connection(session);
    }
}

// It looks at the socket before the clock, since this process may be the one that was frozen.
static bool await_socket(PgSession *session, short events) {
    struct pollfd socket = {PQsocket(session->connection), events, 0};
    int ready = 0;
    do {
        ready = poll(&socket, 1, session->is_patient ? -1 : DATABASE_SILENT_AFTER_MS);
    } while (ready < 0 && errno == EINTR);
    if (ready <= 0) {
        return give_up(session, "the database doesn't answer");
    }
    pg_receive(session);
    return session->connection != NULL;
}

static bool await_result(PgSession *session) {
    for (;;) {
        int unsent = PQflush(session->connection);
        if (unsent < 0) {
            return lose_connection(session);
        }
        if (!unsent && !PQisBusy(session->connection)) {
            return true;
        }
        if (!await_socket(session, unsent ? POLLIN | POLLOUT : POLLIN)) {
            return false;
        }
    }
}

static bool has_succeeded(PgSession *session, const PGresult *result) {
    ExecStatusType status = PQresultStatus(result);
    if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) {
        return true;
    }
    const char *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
    note_error(session, message ? message : PQresultErrorMessage(result));
    // The classes of bad data and of broken constraints.
    session->has_refused_values = state && (!strncmp(state, "22", 2) || !strncmp(state, "23", 2));
    return false;
}

// Rows count only once the database is ready again: the commit comes after them, and may fail.
static PGresult *await_answer(PgSession *session, bool is_sent) {
    PGresult *last = NULL;
    bool succeeds = is_sent || lose_connection(session);
    while (session->connection && await_result(session)) {
        PGresult *result = PQgetResult(session->connection);
        if (!result) {
            break;
        }
        succeeds = succeeds && has_succeeded(session, result);
        PQclear(last);
        last = result;
    }
    if (session->connection && PQstatus(session->connection) != CONNECTION_OK) {
        lose_connection(session);
    }
    session->heard_at_ms = monotonic_ms();
    if (!succeeds || !session->connection) {
        PQclear(last);
        return NULL;
    }
    return last;
}

static bool await_success(PgSession *session, bool is_sent) {
    PGresult *result = await_answer(session, is_sent);
    bool done = result != NULL;
    PQclear(result);
    return done;
}

bool pg_run_script(PgSession *session, const char *script) {
    return session->connection && await_success(session, PQsendQuery(session->connection, script));
}

typedef struct {
    char text[16];
} StatementName;

static bool prepare(PgSession *session, const char *sql, StatementName *name) {
    int index = 0;
    while (session->prepared[index] && session->prepared[index] != sql) {
        if (++index == MAX_STATEMENTS) {
            abort();
        }
    }
    snprintf(name->text, sizeof name->text, "s%d", index);
    if (!session->prepared[index] &&
        await_success(session, PQsendPrepare(session->connection, name->text, sql, 0, NULL))) {
        session->prepared[index] = sql;
    }
    return session->prepared[index] != NULL;
}

static int count_parameters(const char *sql) {
    long count = 0;
    for (const char *sign = strchr(sql, '$'); sign; sign = strchr(sign + 1, '$')) {
        long number = strtol(sign + 1, NULL, 10);
        count = number > count ? number : count;
    }
    return (int)count;
}

static bool send_query(PgSession *session, const char *name, int count, const Buffer *items) {
    const char *values[MAX_PARAMETERS];
    int sizes[MAX_PARAMETERS];
    int formats[MAX_PARAMETERS];
    for (int i = 0; i < MAX_PARAMETERS; i++) {
        values[i] = items[i].data;
        sizes[i] = (int)items[i].size;
        formats[i] = BINARY;
    }
    return PQsendQueryPrepared(session->connection, name, count, values, sizes, formats, BINARY);
}

PGresult *pg_query(PgSession *session, const char *sql, Parameters *parameters) {
    Parameters none = {0};
    parameters = parameters ? parameters : &none;
    StatementName name;
    PGresult *result = NULL;
    session->has_refused_values = false;
    if (session->connection && prepare(session, sql, &name)) {
        bool is_sent = send_query(session, name.text, count_parameters(sql), &parameters->items[1]);
        result = await_answer(session, is_sent);
    }
    parameters_free(parameters);
    return result;
}

int pg_count(PgSession *session, const char *sql, Parameters *parameters) {
    PGresult *result = pg_query(session, sql, parameters);
    int count = result ? PQntuples(result) : -1;
    PQclear(result);
    return count;
}

static void ignore_notice(void *unused, const char *message) {
    (void)unused;
    (void)message;
}

// These hold whatever the database's own defaults are. An answer promises that a commit is on disk.
// The tables may grow fast, so a plan that was made while they were small must not scan them.
static bool configure(PgSession *session) {
    Buffer script = {0};
    buffer_format(&script,
                  "SET statement_timeout = %d; SET idle_in_transaction_session_timeout = 10000;"
                  "SET default_transaction_isolation = 'read committed';"
                  "SET enable_seqscan = off; SET jit = off;"
                  "SET plan_cache_mode = force_generic_plan;"
                  "SELECT set_config('synchronous_commit', 'on', false)"
                  " WHERE current_setting('synchronous_commit') = 'off'",
                  session->is_patient ? 0 : STATEMENT_TIMEOUT_MS);
    bool done = pg_run_script(session, script.data);
    buffer_free(&script);
    return done;
}

#define PROCESS "pid || ' ' || extract(epoch FROM backend_start)"

// A process whose commit waits for a synchronous standby never notices that its client has gone,
// and would keep its locks and one of the database's connections.
static bool replace_process(PgSession *session) {
    Parameters earlier = {0};
    buffer_append_text(&earlier.items[1], session->process);
    pg_count(session,
             "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE " PROCESS " = $1::text",
             &earlier);
    PGresult *own =
        pg_query(session, "SELECT " PROCESS " FROM pg_stat_get_activity(pg_backend_pid())", NULL);
    if (PQntuples(own) == 1) {
        text_copy(session->process, sizeof session->process, PQgetvalue(own, 0, 0));
    }
    PQclear(own);
    return session->connection != NULL;
}

bool pg_connect(PgSession *session) {
    char timeout_s[16];
    snprintf(timeout_s, sizeof timeout_s, "%d", DATABASE_CONNECT_TIMEOUT_S);
    // The URL comes last, so that it may say otherwise. Keepalives end a patient wait for a machine
    // that is gone.
    const char *names[] = {"connect_timeout",
                           "keepalives_idle",
                           "keepalives_interval",
                           "target_session_attrs",
                           "fallback_application_name",
                           "dbname",
                           NULL};
    const char *values[] = {timeout_s,   timeout_s,    timeout_s, "read-write",
                            "sandglass", session->url, NULL};
    session->connection = PQconnectdbParams(names, values, true);
    if (PQstatus(session->connection) != CONNECTION_OK) {
        return lose_connection(session);
    }
    PQsetNoticeProcessor(session->connection, ignore_notice, NULL);
    PQsetnonblocking(session->connection, true);
    session->connected_at_ms = monotonic_ms();
    if (!configure(session) || !replace_process(session)) {
        pg_disconnect(session);
    }
    return session->connection != NULL;
}
