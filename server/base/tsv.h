// Reads the tables in content/: a header row, then cells between tabs.
#pragma once

#include <stddef.h>

typedef struct {
    char *text;
    const char **cells;
    size_t rows;
    size_t columns;
} Tsv;

// Leaves out the header and empty rows.
Tsv tsv_parse(const char *text);
// A cell that its row lacks is "".
const char *tsv_cell(const Tsv *tsv, size_t row, size_t column);
void tsv_free(Tsv *tsv);
