// What a person or a script has said about a list. Whatever is zero is left to the reader.
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "base/limits.h"

typedef enum {
    SEPARATOR_UNKNOWN,
    SEPARATOR_NONE,
    SEPARATOR_TAB,
    // "cat = Katze", or with a dash, an arrow or slashes.
    SEPARATOR_SIGN,
    SEPARATOR_SEMICOLON,
    SEPARATOR_BAR,
    SEPARATOR_COMMA,
    SEPARATOR_COLON,
    // "1. cat 4. dog"
    SEPARATOR_NUMBER,
    // Two spaces or more.
    SEPARATOR_GAP,
    SEPARATOR_SPACE,
    SEPARATOR_COUNT,
} Separator;

// What a column holds.
typedef enum {
    ROLE_UNUSED,
    ROLE_TERM,
    ROLE_HINT,
    ROLE_ANSWERS,
    ROLE_MODE,
    ROLE_POINTS,
    ROLE_SURNAME,
} Role;

// Both end in NULL.
extern const char *const SEPARATOR_NAMES[];
extern const char *const ROLE_NAMES[];

enum {
    EVERY_CELL = -1
};

typedef struct {
    // The list is a class, and its terms are the pupils' names.
    bool is_class;
    const char *encoding;
    // The code of the language that it will be played in. Unless it is certain, the header and
    // the modes may be in any.
    const char *language;
    bool is_language_certain;
    Separator separator;
    // What starts a new row within a line.
    Separator row_separator;
    // An array of texts whose spaces separate nothing.
    const json_t *whole;
    bool has_headings;
    int headings;
    // From 1, or EVERY_CELL.
    int term_column;
    Role roles[MAX_LIST_COLUMNS];
    size_t role_count;
    bool has_numbered;
    bool is_numbered;
} ListChoices;

// SEPARATOR_UNKNOWN if there is none of that name.
Separator separator_named(const char *name);
// Adds what a line of choices says, and returns whether it is valid. `choices` points into it.
bool choices_read(const json_t *object, ListChoices *choices);
