// The tables in PostgreSQL, which docs/reference/storage.md describes.
#pragma once

#include "store/pg_session.h"

// Connects, and creates or migrates the tables. Those of a newer release are left as they are.
bool pg_connect_and_migrate(PgSession *session);
// Writes the version again.
bool pg_touch_format(PgSession *session);
