// Parameters and results in PostgreSQL's binary form, which needs no quoting. Every number is a
// bigint. A parameter that stays empty is NULL, which also serves for an empty array.
#pragma once

#include <libpq-fe.h>

#include "base/buffer.h"

enum {
    MAX_PARAMETERS = 13
};

// `items[1]` is $1. A zeroed one has none.
typedef struct {
    Buffer items[MAX_PARAMETERS + 1];
} Parameters;

void pg_put_number(Buffer *parameter, int64_t number);
// These add an element to an array. NULL adds a NULL.
void pg_add_number(Buffer *array, int64_t number);
void pg_add_text(Buffer *array, const char *text);
void pg_add_bytes(Buffer *array, const char *bytes, size_t size);
void parameters_free(Parameters *parameters);

int64_t pg_number_at(const PGresult *result, int row, int column);
