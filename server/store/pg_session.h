// One connection to PostgreSQL. Unless it is patient, nothing on it waits for ever.
#pragma once

#include "store/backend.h"
#include "store/pg_values.h"

enum {
    MAX_STATEMENTS = 16
};

typedef struct {
    // It may hold a password, so it is never printed.
    const char *url;
    // It waits for answers as long as they take.
    bool is_patient;
    // NULL while there is none.
    PGconn *connection;
    // The database's process for the latest connection, as its id and its time of birth.
    char process[64];
    int64_t connected_at_ms;
    int64_t heard_at_ms;
    // The statements that this connection has prepared.
    const char *prepared[MAX_STATEMENTS];
    // Of the last failure.
    char error[ERROR_BYTES];
    // That was the fault of the values, and not of the database.
    bool has_refused_values;
} PgSession;

bool pg_connect(PgSession *session);
void pg_disconnect(PgSession *session);
// Takes in what has come unasked. That may be the end of the connection.
void pg_receive(PgSession *session);

// If one of these fails and the connection is gone afterwards, it may have been carried out.
bool pg_run_script(PgSession *session, const char *script);
// `sql` must be a constant, since it is prepared once. Frees the parameters, which may be NULL.
// Returns NULL, or a result for the caller to clear.
PGresult *pg_query(PgSession *session, const char *sql, Parameters *parameters);
// The same, for the number of rows that it returns, or -1.
int pg_count(PgSession *session, const char *sql, Parameters *parameters);
