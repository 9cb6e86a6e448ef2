#include "words/list/layout.h"

#include <string.h>

#include "base/limits.h"
#include "words/list/columns.h"
#include "words/list/headings.h"

enum {
    // More than all rows without a header can give.
    HEADER_EVIDENCE = 100 * MAX_LISTED_TERMS
};

typedef struct {
    size_t modes;
    size_t numbers;
    size_t texts;
} Contents;

typedef struct {
    size_t rows;
    size_t split_rows;
    // Split rows that can only be a term with its mode or value, and those that might be.
    size_t sure_records;
    size_t possible_records;
    size_t delimited_rows;
} Census;

static Contents contents_of(const Row *row) {
    Contents contents = {0};
    for (size_t i = 0; i < row->count; i++) {
        contents.modes += cell_is_mode(row->cells[i].kind);
        contents.numbers += row->cells[i].kind == CELL_NUMBER;
    }
    contents.texts = row->count - contents.modes - contents.numbers;
    return contents;
}

// As in "10,000 steps".
static bool splits_a_number(const Table *table, const Row *row) {
    return table->delimiter == ',' && row->count == 2 && row->cells[0].kind == CELL_NUMBER &&
           strspn(row->cells[1].text, "0123456789") > 0;
}

// "read, draw, sing" has a mode's name in it, but is a run of terms.
static bool is_sure_record(Contents contents) {
    bool has_both = contents.modes > 0 && contents.numbers > 0;
    size_t most_texts = contents.numbers > 0 ? 2 : 1;
    return contents.modes + contents.numbers <= 3 && contents.texts <= most_texts &&
           (has_both || contents.modes + contents.numbers == 1);
}

static Census take_census(const Table *table, size_t first_row) {
    Census census = {.rows = table->count - first_row};
    for (size_t i = first_row; i < table->count; i++) {
        const Row *row = &table->rows[i];
        census.delimited_rows += memchr(row->start, table->delimiter, row->size) != NULL;
        if (row->count > 1 && !splits_a_number(table, row)) {
            Contents contents = contents_of(row);
            census.split_rows++;
            census.sure_records += is_sure_record(contents);
            census.possible_records += contents.texts < row->count;
        }
    }
    return census;
}

static Shape shape_of(const Table *table, Census census) {
    if ((census.sure_records > 0 && 2 * census.sure_records >= census.split_rows) ||
        (census.split_rows > 1 && 2 * census.possible_records > census.split_rows)) {
        return SHAPE_RECORDS;
    }
    // Nobody types a tab within a term.
    bool is_grid = table->delimiter == '\t' && census.split_rows > 0;
    return is_grid || 2 * census.split_rows >= census.rows ? SHAPE_RUNS : SHAPE_LINES;
}

Layout layout_of(const Table *table) {
    Layout layout = {
        .term_column = NO_COLUMN, .mode_column = NO_COLUMN, .points_column = NO_COLUMN};
    layout.header = find_header(table);
    layout.first_row =
        layout.header ? (size_t)(layout.header - table->rows) + 1 : count_title_rows(table);
    Census census = take_census(table, layout.first_row);
    layout.evidence = census.delimited_rows + 2 * census.split_rows + 4 * census.sure_records;

    if (layout.header && layout.header->count > 1) {
        layout.evidence += HEADER_EVIDENCE;
        layout.shape = heads_mode_columns(layout.header) ? SHAPE_MODE_COLUMNS : SHAPE_RECORDS;
    } else {
        layout.shape = shape_of(table, census);
    }
    if (layout.shape == SHAPE_RECORDS) {
        assign_columns(table, &layout);
    }
    return layout;
}
