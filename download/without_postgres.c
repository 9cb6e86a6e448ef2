// Takes the place of server/store's files for PostgreSQL, which a family has no use for.
#include "store/import.h"
#include "store/pg_url.h"
#include "store/postgres.h"

static const char LEFT_OUT[] =
    "this download comes without PostgreSQL; use the container image or the Debian package, or "
    "build Sandglass from its source (see docs/hosting/hosting.md there)";

bool pg_url_is_sound(const char *url) {
    (void)url;
    return true;
}

Backend *postgres_open(const BackendSetup *setup, Buffer *error) {
    (void)setup;
    buffer_append_text(error, LEFT_OUT);
    return NULL;
}

bool import_rooms(const char *file, const char *url, ImportTally *tally, Buffer *error) {
    (void)file;
    (void)url;
    (void)tally;
    buffer_append_text(error, LEFT_OUT);
    return false;
}
