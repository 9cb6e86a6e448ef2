// What one cell of a list says. Columns and modes go by their names in any language.
#pragma once

#include <stdbool.h>

#include "words/deck.h"

typedef enum {
    // The names of the modes come first, and equal their Mode.
    CELL_DRAW = MODE_DRAW,
    CELL_DESCRIBE = MODE_DESCRIBE,
    CELL_ACT = MODE_ACT,
    CELL_TERM_COLUMN,
    CELL_MODE_COLUMN,
    CELL_POINTS_COLUMN,
    CELL_OTHER_COLUMN,
    // "any" or "egal", where a mode or a value could stand.
    CELL_NO_CHOICE,
    CELL_NUMBER,
    CELL_TEXT,
} CellKind;

CellKind cell_kind(const char *text);
bool cell_is_mode(CellKind kind);
bool cell_is_column_name(CellKind kind);
// Reads "4", "4.0" and "4 points". A fraction gives -1.
long cell_number(const char *text);

// How many of its words are typical of a list's title, as "vocabulary" is.
int count_title_words(const char *text);
// The same for words that a title numbers, as "week" is.
int count_unit_words(const char *text);

// Each returns the text after its mark, or all of it if there is none.
// "- cat", "• cat", "[ ] cat"
const char *skip_bullet(const char *text);
// "1. cat", "(1) cat", "a) cat"
const char *skip_numbering(const char *text);
// "1 cat"
const char *skip_bare_number(const char *text);
