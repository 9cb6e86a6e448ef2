// Reads a list as a spreadsheet imports one: bytes become text, the text becomes rows and cells,
// each column gets a role, and the rows become terms. A person's choices overrule each proposal.
#include <stdlib.h>

#include "base/json.h"
#include "words/list/encoding.h"
#include "words/list/import.h"
#include "words/list/split.h"
#include "words/phrase.h"

enum {
    PREVIEWED_ROWS = 6,
    LONGEST_CHOICES_BYTES = 2048,
};

static const char CHOICES_MARK[] = "#sandglass ";

static json_t *preview_row(const Import *import, const Row *row, size_t width) {
    json_t *cells = json_array();
    const Cell *cell = row->cells;
    for (size_t i = 0; i < width; i++) {
        const char *text = cell < row->cells + row->count && cell->column == i ? cell++->text : "";
        bool is_term = row >= import->body && import->columns[i].role == ROLE_TERM;
        Note shortened = note_of(CAUSE_NONE, 0, is_term ? without_marks(import, text) : text);
        json_array_append_new(cells, json_string(shortened.detail));
    }
    return cells;
}

static json_t *preview_of(const Import *import, const char *text) {
    json_t *preview = json_pack("{si ss ss}", "headings", (int)(import->body - import->rows),
                                "separator", SEPARATOR_NAMES[import->separator], "row_separator",
                                SEPARATOR_NAMES[import->row_separator]);
    put_json(preview, "numbered",
             import->has_numbers ? json_boolean(import->is_numbered) : json_null());
    json_t *separators = put_array(preview, "separators");
    Key start = key_start(text + strspn(text, " \n"), KEY_BYTES);
    for (Separator separator = SEPARATOR_NONE; separator < SEPARATOR_COUNT; separator++) {
        if (separator == SEPARATOR_NONE || separator == import->separator ||
            find_separator(start.text, separator)) {
            json_array_append_new(separators, json_string(SEPARATOR_NAMES[separator]));
        }
    }
    json_t *columns = put_array(preview, "columns");
    for (size_t i = 0; i < import->width && i < MAX_LIST_COLUMNS; i++) {
        const Column *column = &import->columns[i];
        json_array_append_new(columns,
                              json_pack("s?", column->first ? ROLE_NAMES[column->role] : NULL));
    }
    json_t *rows = put_array(preview, "rows");
    for (const Row *row = import->rows; row < import->end && row - import->body < PREVIEWED_ROWS;
         row++) {
        json_array_append_new(rows, preview_row(import, row, json_array_size(columns)));
    }
    return preview;
}

// Lines of three words or more may be columns that only spaces set apart.
static void warn_of_spaces(const Import *import) {
    const Row *row = import->body;
    while (row < import->end && row->count == 1 && !row->is_list_item &&
           strchr(row->cells[0].text, ' ') != strrchr(row->cells[0].text, ' ')) {
        row++;
    }
    if (row == import->end && row > import->body && !import->header &&
        !import->choices->separator) {
        reading_warn(import->reading, CAUSE_ONE_TERM, import->body->line,
                     import->body->cells[0].text);
    }
}

static void read_text(char *text, const ListChoices *choices, TermReading *reading) {
    Import import = {.choices = choices, .reading = reading};
    import.names = choices->is_class
                       ? names_of_class()
                       : names_of(choices->is_language_certain ? choices->language : NULL);
    find_separators(&import, text);
    cut_rows(&import, text);
    if (import.row_count > 0 && !reading->problem.cause) {
        find_headings(&import);
        find_roles(&import);
        find_numbering(&import);
        reading->preview = preview_of(&import, text);
        warn_of_spaces(&import);
        take_terms(&import);
    }
    free_rows(&import);
}

// If all that was there is too long, that is the reason to give.
static void refuse_empty(TermReading *reading) {
    for (size_t i = 0; i < reading->warning_count; i++) {
        const Note *warning = &reading->warnings[i];
        if (warning->cause == CAUSE_LONG_ROW) {
            reading_refuse(reading, CAUSE_TOO_LONG, warning->line, warning->detail);
        }
    }
    reading_refuse(reading, CAUSE_EMPTY, 1, "");
}

// The size of the line of choices, with its end; or 0.
static size_t size_of_choices(const char *bytes, size_t size) {
    bool has_mark =
        size > strlen(CHOICES_MARK) && !memcmp(bytes, CHOICES_MARK, strlen(CHOICES_MARK));
    const char *end = has_mark ? memchr(bytes, '\n', size) : NULL;
    return end ? (size_t)(end + 1 - bytes) : 0;
}

TermReading term_list_read(const char *bytes, size_t size, ListChoices choices) {
    TermReading reading = {0};
    size_t line_size = size_of_choices(bytes, size);
    json_t *line = NULL;
    if (line_size > 0 && line_size <= LONGEST_CHOICES_BYTES) {
        line = json_loadb(bytes + strlen(CHOICES_MARK), line_size - strlen(CHOICES_MARK), 0, NULL);
    }
    char *text = NULL;
    if (line_size > 0 && !choices_read(line, &choices)) {
        reading_refuse(&reading, CAUSE_BAD_CHOICES, 1, "");
    } else if (size > line_size) {
        text = decode_file(bytes + line_size, size - line_size, choices.encoding, &reading.problem);
    }
    if (text) {
        read_text(text, &choices, &reading);
    }
    if (reading.list.count == 0) {
        refuse_empty(&reading);
    }
    if (reading.problem.cause) {
        term_list_free(&reading.list);
        reading.warning_count = 0;
    }
    json_decref(line);
    free(text);
    return reading;
}
