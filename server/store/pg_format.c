#include "store/pg_format.h"

#include <stdio.h>

#include "base/memory.h"

// Entry n leads from version n to n + 1. A released entry never changes.
//
// Every commit updates its row in `rooms`. That stays cheap while no index has a column that
// changes, and pages have space left. Bodies are bytes, so that no encoding can refuse one.
static const char *const MIGRATIONS[] = {
    "CREATE TABLE sandglass_format (version bigint NOT NULL);"
    "INSERT INTO sandglass_format VALUES (0);"
    "CREATE SEQUENCE epochs;"
    "CREATE TABLE rooms ("
    "  code text COLLATE \"C\" PRIMARY KEY,"
    "  epoch bigint NOT NULL DEFAULT nextval('epochs'),"
    "  used_at timestamptz NOT NULL DEFAULT now(),"
    "  clock_ms bigint NOT NULL,"
    "  tickets text"
    ") WITH (fillfactor = 50);"
    "CREATE TABLE snapshots ("
    "  code text COLLATE \"C\" PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,"
    "  body bytea NOT NULL"
    ");"
    "CREATE TABLE parts ("
    "  code text COLLATE \"C\" REFERENCES rooms ON DELETE CASCADE,"
    "  kind text COLLATE \"C\","
    "  number integer,"
    "  part integer,"
    "  body bytea NOT NULL,"
    "  PRIMARY KEY (code, kind, number, part)"
    ");"
    "CREATE TABLE imports (digest bytea PRIMARY KEY);",

    "CREATE TABLE served_days (day bigint PRIMARY KEY);",
};

static const int64_t NEWEST = COUNT_OF(MIGRATIONS);

// Of servers that start together, the second waits here, and then finds nothing left to do.
static const char BEGIN_ALONE[] = "BEGIN; SET LOCAL statement_timeout = 0;"
                                  "SELECT pg_advisory_xact_lock(hashtext('sandglass'))";

// Unlike `to_regclass`, this has no cache that could miss what another server has just created.
static const char FIND_TABLE[] = "SELECT 1 FROM pg_tables WHERE tablename = 'sandglass_format'"
                                 " AND schemaname = ANY (current_schemas(false))";

// Returns -1 if it can't be read, or is from a newer release.
static int64_t read_version(PgSession *session) {
    int tables = pg_count(session, FIND_TABLE, NULL);
    if (tables <= 0) {
        return tables;
    }
    PGresult *result = pg_query(session, "SELECT max(version) FROM sandglass_format", NULL);
    int64_t version = result ? pg_number_at(result, 0, 0) : -1;
    PQclear(result);
    if (version > NEWEST) {
        snprintf(session->error, sizeof session->error,
                 "it has format %lld, from a newer release; upgrade Sandglass", (long long)version);
        return -1;
    }
    return version;
}

// It may take long on a large database, whichever server runs it.
static bool migrate(PgSession *session) {
    bool was_patient = session->is_patient;
    session->is_patient = true;
    int64_t version = pg_run_script(session, BEGIN_ALONE) ? read_version(session) : -1;
    bool done = version >= 0;
    for (; done && version < NEWEST; version++) {
        done = pg_run_script(session, MIGRATIONS[version]) &&
               pg_run_script(session, "UPDATE sandglass_format SET version = version + 1");
    }
    done = done && pg_run_script(session, "COMMIT");
    session->is_patient = was_patient;
    return done;
}

bool pg_connect_and_migrate(PgSession *session) {
    int64_t version = pg_connect(session) ? read_version(session) : -1;
    if (version < 0 || (version < NEWEST && !migrate(session))) {
        pg_disconnect(session);
    }
    return session->connection != NULL;
}

bool pg_touch_format(PgSession *session) {
    return pg_run_script(session, "UPDATE sandglass_format SET version = version");
}
