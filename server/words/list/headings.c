// Proposes which rows at the top are titles and the header.
#include "words/grammar.h"
#include "words/list/import.h"

enum {
    MAX_TITLE_ROWS = 3,
};

size_t count_kinds(const Import *import, const Row *row, int kinds) {
    size_t count = 0;
    for (size_t i = 0; i < row->count && i < MAX_LIST_COLUMNS; i++) {
        count += (kinds_of(import->names, row->cells[i].text) & kinds) != 0;
    }
    return count;
}

bool heads_mode_columns(const Import *import, const Row *row) {
    return count_kinds(import, row, KIND_MODE) > 1 &&
           count_kinds(import, row, KIND_MODE | KIND_OTHER_COLUMN | KIND_HINT_COLUMN) == row->count;
}

// Whether only titles stand above the row: narrower rows, phrases, or any before a gap.
static bool is_at_top(const Import *import, const Row *row) {
    for (const Row *above = import->rows; above < row && !row[-1].is_before_gap; above++) {
        bool is_phrase =
            above->count == 1 && (above->is_section || strchr(above->cells[0].text, ' '));
        if (above->count >= row->count && !is_phrase) {
            return false;
        }
    }
    return row - import->rows <= MAX_TITLE_ROWS;
}

// A column's name, such as "word", can be a term too. So only a row with several of the main names
// is a header wherever it stands.
static bool is_header(const Import *import, const Row *row) {
    size_t names = count_kinds(import, row, KIND_COLUMN);
    size_t main_names = count_kinds(import, row, KIND_MAIN_COLUMN);
    bool is_all_names = names == row->count;
    if (row->is_list_item || count_kinds(import, row, KIND_NUMBER) > 0) {
        return false;
    }
    if (row + 1 == import->end) {
        return is_all_names && main_names > 0 && row->count > 1 && !row->is_typed;
    }
    // "Word, Description" names no mode, but "Wort, malen" is a term with its mode.
    if (count_kinds(import, row, KIND_MODE) > 0 && !is_all_names) {
        return heads_mode_columns(import, row) && is_at_top(import, row) &&
               (row->count > 2 || count_kinds(import, row + 1, KIND_MODE) == 0);
    }
    // "English, German, Maths" is rather three terms.
    bool has_names = main_names > 0 || (names > 1 && (is_all_names || !row->is_typed)) ||
                     (row->count == 2 && count_kinds(import, row, KIND_HINT_COLUMN) > 0);
    bool heads_numbers = row->count > 1 && row->count >= row[1].count && row + 2 < import->end &&
                         count_kinds(import, row + 1, KIND_NUMBER) > 0 &&
                         count_kinds(import, row + 2, KIND_NUMBER) > 0;
    bool is_too_narrow = row->count == 1 && row[1].count > 1;
    return main_names > 1 ||
           ((has_names || heads_numbers) && is_at_top(import, row) && !is_too_narrow);
}

// "Spelling words" and "Week 12" do; "class trip" doesn't.
static bool names_a_list(const Import *import, const Row *row) {
    Phrase phrase;
    phrase_read(&phrase, grammar_all_spellings(), row->cells[0].text);
    int kinds = 0;
    int typical = 0;
    for (int i = 0; i < phrase.count; i++) {
        int word = kinds_of(import->names, phrase.words[i].key);
        kinds |= word;
        typical += (word & (KIND_TITLE | KIND_UNIT)) != 0;
    }
    bool is_set_off = row->is_before_gap || row->count < row[1].count;
    return typical > 0 &&
           (kinds & KIND_NUMBER || (kinds & KIND_TITLE && (typical > 1 || is_set_off)));
}

// It names the list, stands above bullets, or stands apart above a table.
static bool is_title(const Import *import, const Row *row) {
    const Row *last = import->end - 1;
    bool is_above_list = last > row + 1 && row[1].is_list_item && row[2].is_list_item;
    bool is_above_table = row->is_before_gap && row[1].count > 1 && last->count > 1;
    return is_above_list || (row->count == 1 && is_above_table) ||
           (row == import->body && names_a_list(import, row));
}

static void propose_headings(Import *import) {
    if (import->is_anki) {
        import->header = import->has_column_names ? import->body++ : NULL;
        return;
    }
    for (const Row *row = import->rows; row < import->end && row - import->rows < MAX_LIST_HEADINGS;
         row++) {
        if (is_header(import, row)) {
            import->header = row;
            import->body = row + 1;
            return;
        }
    }
    for (const Row *row = import->rows;
         row + 1 < import->end && row - import->rows < MAX_TITLE_ROWS; row++) {
        int values = row->count > 1 ? KIND_VALUE : KIND_MODE;
        if (row->is_list_item || row->count > 2 || count_kinds(import, row, values) > 0) {
            return;
        }
        import->body = !row->is_section && is_title(import, row) ? row + 1 : import->body;
    }
}

// Whether a first row that is kept looks like the name of its column, or stands apart.
static bool may_be_heading(const Import *import, const Row *row) {
    bool stands_apart = row->count == 1 && import->row_count > 2 &&
                        (row[1].count > 1 || (row->is_before_gap && !row[1].is_before_gap));
    bool is_name = count_kinds(import, row, KIND_COLUMN | KIND_TITLE) == row->count;
    return (stands_apart || is_name) && !row->is_list_item && !row->is_section && !import->is_anki;
}

// Only a header that is plainly one needs no remark.
static void warn_of_headings(const Import *import) {
    const Row *row = import->rows;
    if (row == import->body && may_be_heading(import, row)) {
        reading_warn(import->reading, CAUSE_MAYBE_HEADING, row->line, row->cells[0].text);
    }
    for (; row < import->body; row++) {
        bool is_plain = import->is_anki || heads_mode_columns(import, row) ||
                        (count_kinds(import, row, KIND_COLUMN) > 1 &&
                         count_kinds(import, row, KIND_TERM_COLUMN) < row->count);
        if (row != import->header || !is_plain) {
            reading_warn(import->reading, CAUSE_HEADING, row->line, row->cells[0].text);
        }
    }
}

void find_headings(Import *import) {
    import->body = import->rows;
    import->end = import->rows + import->row_count;
    propose_headings(import);
    if (import->choices->has_headings) {
        size_t count = (size_t)import->choices->headings;
        import->body = count < import->row_count ? import->rows + count : import->end;
        import->header = import->header && import->header < import->body ? import->header : NULL;
    } else {
        warn_of_headings(import);
    }
}
