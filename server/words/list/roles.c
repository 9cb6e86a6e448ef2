// Proposes a role for each column: by its name in the header, or else by what is in it.
#include "base/text.h"
#include "words/list/import.h"
#include "words/list/marks.h"

enum {
    SAMPLED_CELLS = 60,
    CELLS_THAT_MAKE_A_PATTERN = 3,
    // Most that is longer is a sentence.
    USUAL_TERM_BYTES = 24,
};

size_t column_of(const Cell *cell) {
    return cell->column < MAX_LIST_COLUMNS ? cell->column : MAX_LIST_COLUMNS;
}

const Column *column_with(const Import *import, Role role) {
    for (size_t i = 0; i < import->width; i++) {
        if (import->columns[i].role == role) {
            return &import->columns[i];
        }
    }
    return NULL;
}

bool is_named(const Column *column) {
    return column->name & KIND_OTHER_COLUMN << column->role || column->mode != MODE_NONE;
}

// Not "S100", "3b", a date, "F" or an address.
static bool may_be_first_name(const char *text) {
    text = skip_bare_number(skip_marks(text));
    return strcspn(text, "0123456789") >= strcspn(text, " ") && !strchr(text, '@') &&
           text_length(text) > 1;
}

static void count_cell(Import *import, const Cell *cell, int line) {
    const char *text = cell->text;
    Column *column = &import->columns[column_of(cell)];
    int kinds = column->cells < SAMPLED_CELLS ? kinds_of(import->names, text) : KIND_NO_CHOICE;
    if (!(kinds & KIND_NO_CHOICE)) {
        column->cells++;
        column->repeats += text_equal(text, column->last) || text_equal(text, column->first);
        column->modes += (kinds & KIND_MODE) != 0;
        column->numbers += kinds == KIND_NUMBER;
        column->valid_points += kinds == KIND_NUMBER && points_of(text);
        column->sentences += strlen(text) > USUAL_TERM_BYTES;
        column->first_names += kinds != KIND_PLAIN && may_be_first_name(text);
        column->last = text;
    }
    if (!column->first) {
        column->first = text;
        column->first_line = line;
        import->width = column_of(cell) < import->width ? import->width : column_of(cell) + 1;
    }
}

static bool is_most(size_t count, const Column *column) {
    return 2 * count > column->cells;
}

static bool holds_values(const Column *column) {
    return is_most(column->modes + column->numbers, column);
}

// As a topic or a part of speech does.
static bool repeats_itself(const Column *column) {
    return column->repeats > 1 && 2 * column->repeats >= column->cells;
}

static bool holds_first_names(const Column *column) {
    return is_most(column->first_names, column) && !repeats_itself(column);
}

static void read_header(Import *import, const Row *header) {
    const char *played = import->choices->language;
    bool has_modes = heads_mode_columns(import, header);
    for (const Cell *cell = header->cells;
         cell < header->cells + header->count && cell->column < MAX_LIST_COLUMNS; cell++) {
        Column *column = &import->columns[cell->column];
        column->name |= kinds_of(import->names, cell->text);
        column->mode = has_modes ? mode_of(column->name) : MODE_NONE;
        // Of "English, Turkish", the language that is played has the terms.
        if (played && kinds_of(names_of(played), cell->text) & KIND_OWN_LANGUAGE) {
            column->name |= KIND_TERM_COLUMN;
        }
        // Perhaps a "Score" from 0 to 100.
        if (column->cells >= CELLS_THAT_MAKE_A_PATTERN && !column->modes && !column->valid_points) {
            column->name &= ~(KIND_MODE_COLUMN | KIND_POINTS_COLUMN);
        }
    }
}

// Whether the columns plainly hold different things, as those of a grid of terms or names don't.
static bool columns_differ(const Import *import) {
    int balance = 0;
    for (const Column *column = import->columns; column < import->columns + import->width;
         column++) {
        bool is_odd = import->choices->is_class
                          ? column->first && !holds_first_names(column)
                          : column->cells > 1 && is_most(column->sentences, column);
        if (is_odd || repeats_itself(column) ||
            (column->cells >= CELLS_THAT_MAKE_A_PATTERN && holds_values(column))) {
            return true;
        }
        // "cat, draw" is a term with its mode, but "read, draw, sing" is three terms.
        balance +=
            holds_values(column) ? 1 + is_most(column->numbers, column) : -(column->cells > 0);
    }
    return balance >= 0;
}

// How the rows that have several cells are written.
typedef struct {
    size_t count, wide, typed, in_prose, labelled;
} SplitRows;

static SplitRows count_split_rows(const Import *import) {
    SplitRows rows = {0};
    for (const Row *row = import->body; row < import->end; row++) {
        bool is_split = row->count > 1 && !row->is_section;
        rows.count += is_split;
        rows.wide += is_split && row->count > 2;
        rows.typed += is_split && row->is_typed;
        rows.in_prose += is_split && row->has_typed_delimiter;
        rows.labelled += is_split && row->is_typed && strstr(row->cells[0].text, ": ");
    }
    return rows;
}

// As in "cat,a small, soft animal", where a program wrote only each row's first comma.
static bool has_unquoted_hints(SplitRows rows) {
    return rows.count > 1 && rows.typed == 0 && rows.in_prose > 0;
}

// Two cells a row are a pair, but for the one line "cat, dog". More are a grid if they look alike,
// and so are lines that are only indented.
static bool is_grid(const Import *import, SplitRows rows) {
    bool is_one_line = rows.count == 1 && (rows.typed == 1 || import->choices->is_class);
    return rows.count == 0 || import->separator == SEPARATOR_NUMBER ||
           2 * rows.labelled > rows.count ||
           ((rows.wide > 0 || is_one_line) && !has_unquoted_hints(rows) && !columns_differ(import));
}

// How well a column's contents suit a role: 0 is not at all.
static int fit_of_contents(const Import *import, const Column *column, Role role) {
    bool is_aside = column->name & KIND_OTHER_COLUMN;
    bool is_text = !holds_values(column) && !is_aside;
    bool is_varied =
        import->choices->is_class ? holds_first_names(column) : is_text && !repeats_itself(column);
    bool is_behind_terms = !import->header && column > column_with(import, ROLE_TERM);
    switch (role) {
    case ROLE_TERM:
        // If need be, the terms are such as "draw" or "1984".
        return 1 + (column->modes + column->valid_points < column->cells) + is_text + is_varied;
    case ROLE_MODE:
        return column->modes > 0 && (holds_values(column) ||
                                     (2 * column->modes == column->cells && column[1].numbers > 0));
    case ROLE_POINTS:
        // Numbers before the terms or under a name such as "Page" must all be valid.
        return (column->numbers > 0 && column->valid_points == column->cells) +
               (is_behind_terms && column->numbers > 0 &&
                (column[-1].role == ROLE_MODE || 2 * column->valid_points >= column->cells));
    case ROLE_HINT:
        return !is_most(column->numbers, column) && !is_aside ? 1 + is_varied : 0;
    case ROLE_SURNAME:
        return !import->header && is_varied;
    default:
        return 0;
    }
}

// Where "Name" stands beside "First name", it is the surname.
static int fit_of_name(const Import *import, const Column *column, Role role) {
    bool is_either =
        import->choices->is_class && role == ROLE_TERM && column->name & KIND_SURNAME_COLUMN;
    return column->name & KIND_OTHER_COLUMN << role ? 2 - is_either : 0;
}

// Each role that is still open goes to the first of the free columns that suit it best.
static void give_roles(Import *import, int (*fit_of)(const Import *, const Column *, Role)) {
    static const Role OF_TERMS[] = {ROLE_TERM, ROLE_MODE, ROLE_POINTS, ROLE_HINT, ROLE_ANSWERS, 0};
    static const Role OF_CLASS[] = {ROLE_TERM, ROLE_SURNAME, 0};
    for (const Role *role = import->choices->is_class ? OF_CLASS : OF_TERMS; *role; role++) {
        Column *best = NULL;
        for (size_t i = 0; i < import->width && i < MAX_LIST_COLUMNS; i++) {
            Column *column = &import->columns[i];
            if (column->first && !column->role &&
                fit_of(import, column, *role) > (best ? fit_of(import, best, *role) : 0)) {
                best = column;
            }
        }
        if (best && !column_with(import, *role)) {
            best->role = *role;
        }
    }
}

static void propose_roles(Import *import) {
    int term_column = import->choices->term_column;
    SplitRows rows = count_split_rows(import);
    bool is_open = !import->header && !import->is_anki;
    import->is_grid = term_column ? term_column == EVERY_CELL : is_open && is_grid(import, rows);
    for (size_t i = 0; i < import->width; i++) {
        bool holds_terms =
            term_column ? term_column == (int)i + 1 : import->columns[i].mode != MODE_NONE;
        import->columns[i].role = import->is_grid || holds_terms ? ROLE_TERM : ROLE_UNUSED;
    }
    give_roles(import, fit_of_name);
    give_roles(import, fit_of_contents);
    for (size_t i = 1; is_open && has_unquoted_hints(rows) && i < import->width; i++) {
        if (import->columns[i - 1].role == ROLE_HINT && !import->columns[i].role) {
            import->columns[i].role = ROLE_HINT;
        }
    }
}

static void warn_of_roles(const Import *import) {
    const Column *terms = column_with(import, ROLE_TERM);
    const Column *hints = column_with(import, ROLE_HINT);
    for (const Column *column = import->columns; column < import->columns + import->width;
         column++) {
        bool counts_rows = terms && column < terms && column->numbers == column->cells;
        if (column->first && !column->role && !is_named(column) && !counts_rows) {
            reading_warn(import->reading, CAUSE_UNUSED_COLUMN, column->first_line, column->first);
        }
    }
    bool is_grid = import->is_grid && import->columns[1].cells > 1;
    bool is_paired = terms && hints && !is_named(terms) && !is_named(hints) && !import->is_anki &&
                     import->separator != SEPARATOR_SIGN;
    if (terms && terms->first && (is_grid || is_paired) && !import->choices->term_column) {
        reading_warn(import->reading, is_grid ? CAUSE_GRID : CAUSE_PAIRS, terms->first_line,
                     terms->first);
    }
}

void find_roles(Import *import) {
    const ListChoices *choices = import->choices;
    for (size_t i = 0; i <= MAX_LIST_COLUMNS; i++) {
        import->columns[i].mode = MODE_NONE;
        import->columns[i].role = i < choices->role_count ? choices->roles[i] : ROLE_UNUSED;
    }
    for (const Row *row = import->body; row < import->end; row++) {
        for (size_t i = 0; i < row->count && !row->is_section; i++) {
            count_cell(import, &row->cells[i], row->line);
        }
    }
    if (import->header) {
        read_header(import, import->header);
    }
    if (choices->term_column > 0 && !import->columns[choices->term_column - 1].first) {
        reading_refuse(import->reading, CAUSE_NO_COLUMN, 1, "");
    }
    if (choices->role_count == 0) {
        propose_roles(import);
        warn_of_roles(import);
    }
}
