// The rows become terms, or a class's names.
#include <ctype.h>

#include "base/text.h"
#include "words/grammar.h"
#include "words/list/import.h"
#include "words/list/marks.h"
#include "words/list/split.h"

typedef struct {
    const Import *import;
    TermReading *reading;
    json_t *seen_keys;
    // A mistake in a column of modes or points refuses the list, and isn't just left out.
    bool is_strict;
    bool has_shortened;
    // Set by a line such as "Draw:".
    Mode section_mode;
    // The term that is being put together, and its row.
    const Row *row;
    Term term;
    Buffer text;
    Buffer surname;
    Buffer hint;
    Buffer answers;
} Reader;

static void warn(Reader *reader, Cause cause, const char *detail) {
    reading_warn(reader->reading, cause, reader->row->line, detail);
}

static int kinds_in(const Reader *reader, const char *text) {
    return kinds_of(reader->import->names, text);
}

static void append_with(Buffer *buffer, const char *between, const char *text) {
    buffer_append_text(buffer, buffer->size > 0 ? between : "");
    buffer_append_text(buffer, text);
}

// Returns the text, which is cut short to fit, or NULL if there is none.
static const char *shorten(Reader *reader, Buffer *text, size_t max_length) {
    if (text->size > max_length && text_length(text->data) > max_length) {
        if (!reader->has_shortened) {
            warn(reader, CAUSE_SHORTENED, text->data);
        }
        reader->has_shortened = true;
        size_t size = 0;
        for (size_t length = 0; length < max_length; size++) {
            length += (text->data[size] & 0xC0) != 0x80;
        }
        buffer_truncate(text, size - 1);
        buffer_append_text(text, "…");
    }
    return text->size && !text_looks_blank(text->data) ? text->data : NULL;
}

// Whether another separator would have made more of a term that isn't one cell of a record.
static bool may_be_several(const Reader *reader, const char *text) {
    const Import *import = reader->import;
    if (import->choices->separator || import->choices->is_class || import->is_verbatim ||
        reader->row->has_quotes || (reader->row->count > 1 && !import->is_grid)) {
        return false;
    }
    Separator last = import->is_numbered ? SEPARATOR_NUMBER : SEPARATOR_COLON;
    for (Separator separator = SEPARATOR_SIGN; separator <= last; separator++) {
        if (find_separator(text, separator)) {
            return true;
        }
    }
    return false;
}

// The judge can match a symbol, but not a lone accent or apostrophe.
static bool can_be_guessed(const char *text) {
    return isalnum((unsigned char)text[0]) ||
           (!text_looks_blank(text) && key_of(grammar_all_spellings(), text).text[0]);
}

// Two pupils may have one name.
static bool is_repeat(Reader *reader, const char *text) {
    TermKey key = term_key(text);
    size_t before = json_object_size(reader->seen_keys);
    set_add(reader->seen_keys, key.text);
    return json_object_size(reader->seen_keys) == before && !reader->import->choices->is_class;
}

static void add_term(Reader *reader, const char *text) {
    if (text_length(text) > MAX_TERM_LENGTH) {
        warn(reader, CAUSE_LONG_ROW, text);
    } else if (!can_be_guessed(text)) {
        return;
    } else if (is_repeat(reader, text)) {
        warn(reader, CAUSE_REPEATED, text);
    } else if (reader->reading->list.count == MAX_LISTED_TERMS) {
        reading_refuse(reader->reading, CAUSE_TOO_MANY, reader->row->line, "");
    } else {
        if (may_be_several(reader, text)) {
            warn(reader, CAUSE_ONE_TERM, text);
        }
        reader->term.text = text;
        reader->term.hint = shorten(reader, &reader->hint, MAX_HINT_LENGTH);
        reader->term.answers = shorten(reader, &reader->answers, MAX_ANSWERS_LENGTH);
        term_list_add(&reader->reading->list, reader->term);
    }
}

// "Ben and Cleo" are two pupils.
static void add_pupils(Reader *reader, char *names) {
    for (char *word = names; *word && !reader->reading->problem.cause;) {
        size_t size = strcspn(word, " ");
        char *next = word + size + (word[size] == ' ');
        if (*next && kinds_in(reader, key_start(word, size).text) & KIND_AND) {
            *(word > names ? word - 1 : word) = '\0';
            add_term(reader, names);
            names = next;
        }
        word = next;
    }
    add_term(reader, names);
}

// Adds the term that has been put together, if any, and starts the next.
static bool finish_term(Reader *reader) {
    if (reader->surname.size > 0) {
        append_with(&reader->text, " ", reader->surname.data);
    }
    bool has_term = reader->text.size > 0;
    if (has_term && reader->import->choices->is_class && reader->text.size < KEY_BYTES) {
        add_pupils(reader, reader->text.data);
    } else if (has_term) {
        add_term(reader, reader->text.data);
    }
    reader->term = (Term){.mode = MODE_NONE};
    buffer_truncate(&reader->text, 0);
    buffer_truncate(&reader->surname, 0);
    buffer_truncate(&reader->hint, 0);
    buffer_truncate(&reader->answers, 0);
    return has_term;
}

static void start_section(Reader *reader, const char *title) {
    int kinds = kinds_in(reader, title);
    reader->section_mode = mode_of(kinds);
    if (!(kinds & (KIND_MODE | KIND_TERM_COLUMN))) {
        warn(reader, CAUSE_HEADING, title);
    }
}

static void take_term(Reader *reader, const Column *column, const Cell *cell) {
    const Import *import = reader->import;
    const Row *row = reader->row;
    const char *text = without_marks(import, cell->text);
    // A typed row such as "Animals: cat, dog, bird." loses its label and its full stop.
    bool is_sentence = import->is_grid && import->width > 1 &&
                       (import->separator == SEPARATOR_COMMA || row->is_typed);
    const char *colon = is_sentence && cell == row->cells ? strstr(text, ": ") : NULL;
    if (colon) {
        start_section(reader, key_start(text, (size_t)(colon - text)).text);
        text = colon + 2;
    }
    const char *stop =
        is_sentence && cell == &row->cells[row->count - 1] ? strchr(text, '.') : NULL;
    buffer_append(&reader->text, text,
                  strlen(text) - (stop && stop > text && !stop[1] && stop[-1] != ' '));
    if (reader->term.mode == MODE_NONE) {
        reader->term.mode = column->mode == MODE_NONE ? reader->section_mode : column->mode;
    }
}

// "sofa, settee" becomes "sofa|settee".
static void take_answers(Buffer *answers, const char *text) {
    while (*(text += strspn(text, ",;/| "))) {
        size_t size = strcspn(text, ",;/|");
        append_with(answers, "|", "");
        buffer_append(answers, text, size - (text[size - 1] == ' '));
        text += size;
    }
}

// A row that leaves its mode out may have the points in its place, so a cell's kind counts first.
static void take_value(Reader *reader, const Column *column, const char *text) {
    int kinds = kinds_in(reader, text);
    bool is_number = kinds == KIND_NUMBER;
    if (kinds & KIND_NO_CHOICE) {
        return;
    }
    if (kinds & KIND_MODE) {
        reader->term.mode = mode_of(kinds);
    } else if (is_number && points_of(text)) {
        reader->term.points = points_of(text);
    } else if (reader->is_strict && (is_named(column) || !reader->import->header)) {
        Cause cause = is_number || column->role == ROLE_POINTS ? CAUSE_BAD_POINTS : CAUSE_BAD_MODE;
        reading_refuse(reader->reading, cause, reader->row->line, text);
    } else {
        warn(reader, CAUSE_ODD_VALUE, text);
    }
}

static void take_cell(Reader *reader, const Column *column, const Cell *cell) {
    const Import *import = reader->import;
    switch (column->role) {
    case ROLE_TERM:
        take_term(reader, column, cell);
        break;
    case ROLE_SURNAME:
        append_with(&reader->surname, " ", without_marks(import, cell->text));
        break;
    case ROLE_HINT:
        append_with(&reader->hint, reader->row->has_typed_delimiter ? ", " : " · ", cell->text);
        break;
    case ROLE_ANSWERS:
        take_answers(&reader->answers, cell->text);
        break;
    case ROLE_MODE:
    case ROLE_POINTS:
        take_value(reader, column, cell->text);
        break;
    case ROLE_UNUSED:
        break;
    }
}

// Each column of terms but the first starts a new term, to which the columns on its right belong.
static void take_row(Reader *reader) {
    const Row *row = reader->row;
    const Column *passed = column_with(reader->import, ROLE_TERM);
    bool has_term = false;
    for (size_t i = 0; passed && i < row->count && !reader->reading->problem.cause; i++) {
        const Column *column = &reader->import->columns[column_of(&row->cells[i])];
        bool starts_term = column->role == ROLE_TERM && reader->text.size > 0;
        while (passed < column) {
            starts_term |= (++passed)->role == ROLE_TERM;
        }
        has_term |= starts_term && finish_term(reader);
        take_cell(reader, column, &row->cells[i]);
    }
    if (!finish_term(reader) && !has_term) {
        warn(reader, CAUSE_NO_TERM, row->cells[0].text);
    }
}

// As where two lists were pasted together.
static bool repeats_header(const Row *header, const Row *row) {
    bool is_same = header && header->count == row->count;
    for (size_t i = 0; is_same && i < row->count; i++) {
        is_same = text_equal(header->cells[i].text, row->cells[i].text);
    }
    return is_same;
}

void take_terms(const Import *import) {
    bool is_chosen = import->choices->role_count > 0 || import->choices->term_column;
    Reader reader = {
        .import = import,
        .reading = import->reading,
        .seen_keys = json_object(),
        .is_strict = !is_chosen && (import->header || !column_with(import, ROLE_HINT)),
        .section_mode = MODE_NONE,
        .term.mode = MODE_NONE,
    };
    for (reader.row = import->body; reader.row < import->end && !reader.reading->problem.cause;
         reader.row++) {
        if (reader.row->is_section) {
            start_section(&reader, reader.row->cells[0].text);
        } else if (!repeats_header(import->header, reader.row)) {
            take_row(&reader);
        }
    }
    json_decref(reader.seen_keys);
    buffer_free(&reader.text);
    buffer_free(&reader.surname);
    buffer_free(&reader.hint);
    buffer_free(&reader.answers);
}
