// The URL of a PostgreSQL database.
#pragma once

#include <stdbool.h>

// Whether libpq can read it, and would take no part of a password for something that it prints.
bool pg_url_is_sound(const char *url);
