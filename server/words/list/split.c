#include "words/list/split.h"

#include <csv.h>
#include <ctype.h>

#include "words/list/marks.h"
#include "words/phrase.h"

// A decoded text has no control characters, so these stand for nothing else.
enum {
    NO_DELIMITER = 1,
    NO_QUOTE = 2,
    HIDDEN_DELIMITER = 3,
};

char delimiter_of(Separator separator) {
    static const char DELIMITERS[SEPARATOR_COUNT] = {
        [SEPARATOR_TAB] = '\t',
        [SEPARATOR_SEMICOLON] = ';',
        [SEPARATOR_BAR] = '|',
        [SEPARATOR_COMMA] = ',',
    };
    return DELIMITERS[separator];
}

// The size of a remark such as "(ging, gegangen)" or of a quotation that starts here, or 0.
static size_t enclosed_size(const char *text) {
    bool is_quote = *text == '"';
    if (!is_quote && *text != '(' && *text != '[') {
        return 0;
    }
    size_t size = 1 + strcspn(text + 1, is_quote ? "\"\n" : "()[]\"\t\n");
    return text[size] && strchr(is_quote ? "\"" : ")]", text[size]) ? size + 1 : 0;
}

// The size of the separator that starts here, or 0.
static size_t separator_size(const char *text, Separator separator) {
    static const char *const SIGNS[] = {"=", " - ", " – ", " — ", " -> ", " → ", "///", NULL};
    size_t sign = separator == SEPARATOR_SIGN ? match_any(text, SIGNS) : 0;
    switch (separator) {
    case SEPARATOR_SIGN:
        return sign ? sign + strspn(text + sign, "=/>") : 0;
    case SEPARATOR_COLON:
        // Not "12:30", "https://", or the end of a heading.
        return text[0] == ':' && !strchr("0123456789/\n", text[1]) ? strspn(text, ":=") : 0;
    case SEPARATOR_NUMBER:
        return text[0] == ' ' && isdigit((unsigned char)text[1]) &&
               skip_numbering(text + 1) != text + 1;
    case SEPARATOR_GAP:
        return text[0] == ' ' && text[1] == ' ' ? strspn(text, " ") : 0;
    case SEPARATOR_SPACE:
        return strspn(text, " ");
    default:
        return text[0] == delimiter_of(separator);
    }
}

// A bullet, a numbering or the "==" of a heading at the text's start is none.
const char *find_separator(const char *text, Separator separator) {
    text = skip_marks(text + strspn(text, "= "));
    while (*(text += strcspn(text, "([\"\t;|,=:/ ")) && !separator_size(text, separator)) {
        size_t enclosed = enclosed_size(text);
        text += enclosed ? enclosed : 1;
    }
    return *text ? text : NULL;
}

// The last word of the text in `whole` that the cell starts with, or else the cell.
static const char *skip_whole(const char *cell, const json_t *whole) {
    const char *rest = cell;
    for (size_t i = 0; i < json_array_size(whole); i++) {
        const char *text = json_string_value(json_array_get(whole, i));
        if (key_starts_with(skip_marks(cell), text) && strchr(text, ' ')) {
            rest = skip_marks(cell) + (strrchr(text, ' ') + 1 - text);
        }
    }
    return rest;
}

// Cuts at a separator that people type. A sign or a colon comes only between a term and its hint.
static void cut_in_place(char *cell, Separator separator, const json_t *whole) {
    bool is_pair = separator == SEPARATOR_SIGN || separator == SEPARATOR_COLON;
    for (char *mark = NULL; (mark = (char *)find_separator(skip_whole(cell, whole), separator));) {
        cell = mark + separator_size(mark, separator);
        memset(mark, ' ', (size_t)(cell - mark));
        *mark = '\0';
        if (is_pair) {
            return;
        }
    }
}

typedef struct {
    Buffer *pieces;
    char delimiter;
    bool is_done;
} CsvRow;

static void replace_byte(char *bytes, size_t size, char from, char to) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (char)(bytes[i] == from ? to : bytes[i]);
    }
}

static void add_piece(void *bytes, size_t size, void *context) {
    CsvRow *row = context;
    replace_byte(bytes, size, HIDDEN_DELIMITER, row->delimiter);
    buffer_append(row->pieces, bytes, size);
    buffer_append(row->pieces, "", 1);
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    ((CsvRow *)context)->is_done = true;
}

// libcsv knows no brackets, so the delimiters within them are hidden from it.
static bool parse_line(struct csv_parser *parser, const char *text, size_t size, CsvRow *row) {
    Buffer line = {0};
    buffer_append(&line, text, size);
    buffer_append_text(&line, "\n");
    for (char *next = line.data; (next = strpbrk(next, "([")); next++) {
        replace_byte(next, enclosed_size(next), row->delimiter, HIDDEN_DELIMITER);
    }
    csv_set_blk_size(parser, line.size);
    bool is_valid = csv_parse(parser, line.data, line.size, add_piece, end_row, row) == line.size;
    buffer_free(&line);
    return is_valid;
}

// Returns the row's end, or NULL if it isn't valid CSV.
static const char *parse_row(const char *text, char quote, CsvRow row) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)row.delimiter);
    csv_set_quote(&parser, (unsigned char)quote);
    buffer_truncate(row.pieces, 0);
    const char *end = text + strcspn(text, "\n");
    for (int lines = 1; parse_line(&parser, text, (size_t)(end - text), &row) && !row.is_done &&
                        *end && lines < MAX_LINES_PER_ROW;
         lines++) {
        text = end + 1;
        end = text + strcspn(text, "\n");
    }
    csv_free(&parser);
    return row.is_done ? end : NULL;
}

size_t split_row(const char *text, Separator separator, const json_t *whole, Buffer *pieces) {
    char delimiter = delimiter_of(separator);
    CsvRow row = {pieces, (char)(delimiter ? delimiter : NO_DELIMITER), false};
    // A row of Markdown starts with a bar, and not with an empty cell.
    const char *start = text + (delimiter == '|' && *text == '|');
    const char *end = parse_row(start, '"', row);
    // If that fails, it may be a term such as: singing "Happy Birthday"
    end = end ? end : parse_row(start, NO_QUOTE, row);
    if (pieces->size > 0 && !delimiter) {
        cut_in_place(pieces->data, separator, whole);
    }
    return (size_t)(end - text);
}
