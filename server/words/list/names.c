#include "words/list/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/text.h"
#include "words/grammar.h"

enum {
    LONGEST_NAME_BYTES = 40,
};

// The rows of lists.tsv, in the order of their bits.
static const char *const KIND_NAMES[] = {
    "draw",           "describe",    "act",
    "other_column",   "term_column", "hint_column",
    "answers_column", "mode_column", "points_column",
    "surname_column", "text_column", "own_language",
    "no_choice",      "title",       "unit",
    "plain",          "and",         NULL,
};

// A remark in brackets, as in "Points (3 to 6)", is no part of the name.
static int look_up(const Names *names, const char *text) {
    size_t size = strcspn(text, "([");
    if (size > LONGEST_NAME_BYTES) {
        return 0;
    }
    Key key = key_of(grammar_all_spellings(), key_start(text, size).text);
    return (int)json_integer_value(json_object_get(names, key.text));
}

static void add_row(void *names, const char *kind, const char *items) {
    int bit = text_index(KIND_NAMES, kind);
    for (Key item; bit >= 0 && next_item(&items, &item);) {
        Key key = key_of(grammar_all_spellings(), item.text);
        put_int(names, key.text, look_up(names, item.text) | 1 << bit);
    }
}

// The names in all the files whose paths end so. They are read once, and kept.
static const Names *names_in(const char *path, const char *common_path) {
    static json_t *loaded;
    loaded = loaded ? loaded : json_object();
    if (!json_object_get(loaded, path)) {
        Names *names = put_object(loaded, path);
        grammar_visit_all(path, add_row, names);
        grammar_visit_all(common_path, add_row, names);
    }
    return json_object_get(loaded, path);
}

const Names *names_of(const char *language) {
    Key path = key_start(language ? language : "", KEY_BYTES);
    key_append(&path, "/lists.tsv");
    return names_in(path.text, "lists/common.tsv");
}

const Names *names_of_class(void) {
    return names_in("/class.tsv", "/class.tsv");
}

// Returns what follows the number, or NULL if there is none. Spreadsheets write '4 and ="4" to
// keep a number as text, and in many countries 4,0 for 4.0.
static const char *read_number(const char *text, double *value) {
    text += strspn(text, "'=\"");
    if (!isdigit((unsigned char)text[*text == '-' || *text == '+'])) {
        return NULL;
    }
    Key number = key_start(text, strspn(text, "0123456789+-.,E"));
    char *comma = strchr(number.text, ',');
    if (comma) {
        *comma = '.';
    }
    char *end = NULL;
    *value = strtod(number.text, &end);
    text += end - number.text;
    return text + (*text == '"');
}

int kinds_of(const Names *names, const char *text) {
    double value = 0;
    const char *unit = read_number(text, &value);
    bool is_number = unit && (!*unit || look_up(names, unit) & KIND_POINTS_COLUMN);
    int kinds = is_number ? KIND_NUMBER : look_up(names, text);
    return kinds & KIND_PLAIN ? KIND_PLAIN : kinds;
}

Mode mode_of(int kinds) {
    return (Mode)(__builtin_ffs(kinds & KIND_MODE) - 1);
}

int points_of(const char *number) {
    double value = 0;
    read_number(number, &value);
    return value >= MIN_POINTS && value <= OPEN_ROUND_POINTS && value == (int)value ? (int)value
                                                                                    : 0;
}
