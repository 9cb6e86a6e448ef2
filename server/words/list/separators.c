// Proposes the separator that most of the first lines have.
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "words/list/import.h"
#include "words/list/split.h"
#include "words/phrase.h"

enum {
    SAMPLED_LINES = 100,
    // Of a hundred.
    NEARLY_ALL = 80,
};

// In how many lines of a hundred each must be. Terms have colons too, as in "Alien: The Return".
static const size_t LEAST_PERCENT[] = {
    [SEPARATOR_TAB] = 1,     [SEPARATOR_SIGN] = 51,        [SEPARATOR_SEMICOLON] = 50,
    [SEPARATOR_BAR] = 50,    [SEPARATOR_COMMA] = 50,       [SEPARATOR_COLON] = NEARLY_ALL,
    [SEPARATOR_NUMBER] = 51, [SEPARATOR_GAP] = NEARLY_ALL,
};

// Returns how much of the line is one of Anki's settings, such as "#tags column:5". The columns'
// names stay, as a header.
static size_t read_anki_line(Import *import, const char *line) {
    static const char *const KEYS[] = {
        "#separator",       "#html",    "#tags",        "#deck",        "#notetype",
        "#if matches",      "#columns", "#guid column", "#tags column", "#deck column",
        "#notetype column", NULL,
    };
    size_t key_size = strcspn(line, ":\n");
    Key key = key_start(line, key_size);
    if (line[key_size] != ':' || text_index(KEYS, key.text) < 0) {
        return 0;
    }
    const char *value = line + key_size + 1 + strspn(line + key_size + 1, " ");
    long column = key_ends_with(key.text, " column") ? strtol(value, NULL, 10) : 0;
    if (column >= 1 && column <= MAX_LIST_COLUMNS) {
        import->columns[column - 1].name = KIND_OTHER_COLUMN;
    }
    for (Separator separator = SEPARATOR_TAB; separator < SEPARATOR_COUNT; separator++) {
        const char *name = separator == SEPARATOR_BAR ? "pipe" : SEPARATOR_NAMES[separator];
        bool is_named =
            *value == delimiter_of(separator) || !strncasecmp(value, name, strlen(name));
        // A spreadsheet may have saved the file anew with another one.
        if (text_equal(key.text, "#separator") && is_named && !import->separator &&
            find_separator(line + strcspn(line, "\n"), separator)) {
            import->separator = separator;
        }
    }
    import->is_anki = true;
    import->has_html |= text_equal(key.text, "#html") && tolower((unsigned char)*value) == 't';
    import->has_column_names |= text_equal(key.text, "#columns");
    return text_equal(key.text, "#columns") ? key_size + 1 : strcspn(line, "\n");
}

// The lines stay, blank, so that the others keep their numbers.
static void read_preamble(Import *import, char *text) {
    for (int lines = 0; lines < MAX_LIST_HEADINGS; lines++) {
        text += strspn(text, "\n");
        const char *line = text + (*text == '"');
        bool is_noise = key_starts_with(line, "sep=") || key_starts_with(line, "```");
        size_t size = is_noise ? strcspn(line, "\n") : read_anki_line(import, line);
        if (size == 0) {
            return;
        }
        memset(text, ' ', (size_t)(line - text) + size);
        text += strcspn(text, "\n");
    }
}

// What one line says for a separator. One that only a program would write is certain: a tab, or a
// comma with no space behind it that isn't that of "10,000".
typedef enum {
    ABSENT,
    AT_THE_END,
    TYPED,
    PLAIN,
    CERTAIN
} Evidence;

static Evidence evidence_in(const Import *import, const char *line, Separator separator) {
    const char *mark = find_separator(line, separator);
    // In "Draw: cat, dog", the colon ends a label.
    if (!mark ||
        (*mark == ':' &&
         kinds_of(import->names, key_start(line, (size_t)(mark - line)).text) & KIND_MODE)) {
        return ABSENT;
    }
    if (!mark[strspn(mark, "\t;, ")]) {
        return AT_THE_END;
    }
    bool is_in_number =
        mark > line && isdigit((unsigned char)mark[-1]) && strspn(mark + 1, "0123456789") == 3;
    if (*mark == '\t' || (strchr(",;", *mark) && mark[1] != ' ' && !is_in_number)) {
        return CERTAIN;
    }
    return separator == SEPARATOR_SIGN || separator == SEPARATOR_BAR ? PLAIN : TYPED;
}

// How much speaks for the separator in the rows, which end at any of `row_ends`; 0 is too little.
static size_t weigh(const Import *import, const char *text, const char *row_ends,
                    Separator separator) {
    size_t rows = 0;
    size_t separated = 0;
    size_t weight = 0;
    bool is_certain = false;
    for (int i = 0; i < SAMPLED_LINES && *(text += strspn(text, " \n")); i++) {
        size_t size = strcspn(text, row_ends);
        Key line = key_start(text, size);
        Evidence evidence = evidence_in(import, line.text, separator);
        rows += evidence || !(strchr("#=", line.text[0]) || key_ends_with(line.text, ":"));
        separated += evidence != ABSENT;
        weight += evidence < PLAIN ? evidence : PLAIN;
        is_certain |= evidence == CERTAIN;
        text += size + (text[size] != '\0');
    }
    bool is_run = row_ends[1] != '\0';
    bool is_enough = 100 * separated >= (is_run ? NEARLY_ALL : LEAST_PERCENT[separator]) * rows;
    return is_enough || (is_certain && !is_run) ? weight : 0;
}

// The earlier one wins a tie, being the less likely within a term.
static Separator best_separator(const Import *import, const char *text, const char *row_ends) {
    Separator best = SEPARATOR_UNKNOWN;
    size_t best_weight = 0;
    for (Separator separator = SEPARATOR_TAB; separator < SEPARATOR_SPACE; separator++) {
        size_t weight = weigh(import, text, row_ends, separator);
        if (weight > best_weight) {
            best = separator;
            best_weight = weight;
        }
    }
    return best;
}

void find_separators(Import *import, char *text) {
    import->separator = import->choices->separator;
    import->row_separator = import->choices->row_separator;
    read_preamble(import, text);
    const char *line = text + strspn(text, " \n");
    const char *rest = line + strcspn(line, "\n");
    // One line may hold all the rows, as in "cat,Katze;dog,Hund" and "cat = Katze, dog = Hund".
    Separator run =
        find_separator(line, SEPARATOR_SEMICOLON) ? SEPARATOR_SEMICOLON : SEPARATOR_COMMA;
    if (!import->separator && !import->row_separator && !rest[strspn(rest, " \n")] &&
        find_separator(line, run)) {
        import->separator = best_separator(import, line, (char[]){'\n', delimiter_of(run), '\0'});
        import->row_separator = import->separator ? run : SEPARATOR_NONE;
    }
    if (!import->row_separator) {
        import->row_separator = SEPARATOR_NONE;
    }
    if (!import->separator) {
        import->separator = best_separator(import, text, "\n");
    }
    if (!import->separator) {
        import->separator = strchr(text, '\t') ? SEPARATOR_TAB : SEPARATOR_NONE;
    }
}
