#include "hub/storage.h"

#include <stdlib.h>

#include "base/memory.h"

void rows_add(Rows *rows, Row row) {
    rows->items = reallocate(rows->items, rows->count + 1, sizeof(Row));
    rows->items[rows->count++] = row;
}

void rows_free(Rows *rows) {
    for (size_t i = 0; i < rows->count; i++) {
        free(rows->items[i].body);
    }
    free(rows->items);
    *rows = (Rows){0};
}

void commit_free(Commit *commit) {
    free(commit->snapshot);
    rows_free(&commit->rows);
    free(commit);
}
