// Claims and reads rooms in PostgreSQL.
#pragma once

#include "store/pg_session.h"

// Its notices are a room's code and its new epoch, or else NEWCOMER_NOTICE.
#define CHANNEL "sandglass"
#define NEWCOMER_NOTICE "joined"

// Fills in each read of a list.
void pg_answer_reads(PgSession *session, Read *first);
