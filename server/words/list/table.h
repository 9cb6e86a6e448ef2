// A decoded text, cut into rows and cells at one delimiter. Empty cells and rows are left out.
#pragma once

#include "words/list/cells.h"

typedef struct {
    // With single spaces, and none at its ends.
    char *text;
    size_t column;
    CellKind kind;
} Cell;

typedef struct {
    int line;
    Cell *cells;
    size_t count;
    // In the decoded text.
    const char *start;
    size_t size;
    bool before_gap;
    bool has_open_quote;
} Row;

typedef struct {
    char delimiter;
    Row *rows;
    size_t count;
    // The line at which it was clear that there is too much, and reading stopped; or 0.
    int overflow_line;
} Table;

Table table_parse(const char *text, char delimiter);
void table_free(Table *table);

// Returns NULL for an empty cell.
const Cell *row_cell(const Row *row, size_t column);
// Returns the whole row as a new text, spaced as a cell is.
char *row_text(const Row *row);
