// Cuts a text into rows and cells, and leaves out the empty ones.
#include <stdlib.h>
#include <strings.h>

#include "base/memory.h"
#include "words/list/import.h"
#include "words/list/marks.h"
#include "words/list/split.h"
#include "words/phrase.h"

// Rules, code fences, and the bullets and numberings that a word processor sets off with a tab.
static bool is_decoration(const char *text) {
    return !text[strspn(text, "-=_:.,;*# ")] || key_starts_with(text, "```") || !*skip_marks(text);
}

static void add_cell(Import *import, Row *row, char *text, size_t column) {
    if (import->has_html) {
        remove_html(text);
    }
    (import->is_verbatim ? remove_guards : remove_bold_marks)(text);
    remove_stray_spaces(text);
    if (import->is_verbatim ? *text : !is_decoration(text)) {
        row->cells = grow_array(row->cells, row->count, sizeof(Cell));
        row->cells[row->count++] = (Cell){duplicate_text(text), column};
    }
}

// A spreadsheet may have moved the columns, or added some.
static bool is_saved_header(const Row *row) {
    int found = 0;
    for (size_t i = 0; i < row->count; i++) {
        for (Role role = ROLE_TERM; role <= ROLE_POINTS; role++) {
            found += strcasecmp(row->cells[i].text, ROLE_NAMES[role]) == 0;
        }
    }
    return found == ROLE_POINTS;
}

// Notes what the row looks like as it was written.
static void describe_row(Import *import, Row *row, const char *text) {
    const char *first = row->cells[0].text;
    const char *start = text + strspn(text, " \t\"");
    char typed[] = {delimiter_of(import->separator), ' ', '\0'};
    const char *space = typed[0] == ',' || typed[0] == ';' ? strstr(text, typed) : NULL;
    const char *quote = strchr(text, '"');
    row->has_quotes = quote != NULL;
    row->has_typed_delimiter = space && !quote;
    row->is_typed = space && space == strchr(text, typed[0]);
    row->is_list_item = skip_marks(start) != start && !(*start >= 'A' && *start <= 'Z');
    row->is_section =
        !import->is_verbatim && !import->is_anki &&
        (key_starts_with(first, "# ") || key_starts_with(first, "##") ||
         (row->count == 1 && (key_ends_with(first, ":") || key_starts_with(first, "=="))));
    for (size_t i = 0; quote && !strchr(quote + 1, '"') && i < row->count; i++) {
        if (row->cells[i].text[0] == '"') {
            reading_refuse(import->reading, CAUSE_OPEN_QUOTE, row->line, text);
        }
    }
}

// Adds the row that starts at `text`, and returns its size there.
static size_t add_row(Import *import, const char *text, int line, Buffer *scratch) {
    size_t size = split_row(text, import->separator, import->choices->whole, scratch);
    Row row = {.line = line};
    for (size_t at = 0, column = 0; at < scratch->size && row.count <= MAX_LIST_CELLS; column++) {
        char *piece = scratch->data + at;
        at += strlen(piece) + 1;
        if (*piece) {
            add_cell(import, &row, piece, column);
        }
    }
    if (row.count > 0) {
        buffer_truncate(scratch, 0);
        buffer_append(scratch, text, size);
        describe_row(import, &row, scratch->data);
        import->is_verbatim |= import->row_count < MAX_LIST_HEADINGS && is_saved_header(&row);
        import->rows = grow_array(import->rows, import->row_count, sizeof row);
        import->rows[import->row_count++] = row;
    } else if (import->row_count > 0) {
        import->rows[import->row_count - 1].is_before_gap = true;
    }
    import->cell_count += row.count;
    import->empty_rows += row.count == 0;
    if (import->cell_count > MAX_LIST_CELLS || import->empty_rows > MAX_LIST_CELLS ||
        import->row_count > MAX_LIST_ROWS) {
        reading_refuse(import->reading, CAUSE_TOO_MANY, line, "");
    }
    return size;
}

// Adds the rows of a line such as "cat:Katze;dog:Hund", and returns its size.
static size_t add_run(Import *import, const char *text, int line, Buffer *scratch) {
    Buffer rows = {0};
    size_t size = split_row(text, import->row_separator, NULL, &rows);
    for (size_t at = 0; at < rows.size && !import->reading->problem.cause;) {
        add_row(import, rows.data + at, line, scratch);
        at += strlen(rows.data + at) + 1;
    }
    buffer_free(&rows);
    return size;
}

void cut_rows(Import *import, const char *text) {
    Buffer scratch = {0};
    bool has_runs = import->row_separator != SEPARATOR_NONE;
    for (int line = 1; *text && !import->reading->problem.cause;) {
        size_t size = (has_runs ? add_run : add_row)(import, text, line, &scratch);
        // One empty line makes a gap, and more add nothing.
        size += size == 0 ? strspn(text, "\n") : text[size] == '\n';
        for (const char *end = text + size; text < end; text++) {
            line += *text == '\n';
        }
    }
    buffer_free(&scratch);
}

void free_rows(Import *import) {
    for (size_t row = 0; row < import->row_count; row++) {
        for (size_t i = 0; i < import->rows[row].count; i++) {
            free(import->rows[row].cells[i].text);
        }
        free(import->rows[row].cells);
    }
    free(import->rows);
}
