// What a cell says, by the words in a language's lists.tsv, or in every class.tsv for a class.
#pragma once

#include <jansson.h>

#include "words/deck.h"

// Bits, since a word may be of several kinds. A cell with none is plain text.
enum {
    // The first three are 1 << Mode.
    KIND_DRAW = 1 << 0,
    KIND_DESCRIBE = 1 << 1,
    KIND_ACT = 1 << 2,
    // The names of columns. These seven are KIND_OTHER_COLUMN << Role.
    KIND_OTHER_COLUMN = 1 << 3,
    KIND_TERM_COLUMN = 1 << 4,
    KIND_HINT_COLUMN = 1 << 5,
    KIND_ANSWERS_COLUMN = 1 << 6,
    KIND_MODE_COLUMN = 1 << 7,
    KIND_POINTS_COLUMN = 1 << 8,
    KIND_SURNAME_COLUMN = 1 << 9,
    // "English" or "Front": a column of terms or of hints.
    KIND_TEXT_COLUMN = 1 << 10,
    KIND_OWN_LANGUAGE = 1 << 11,
    KIND_NO_CHOICE = 1 << 12,
    KIND_TITLE = 1 << 13,
    KIND_UNIT = 1 << 14,
    KIND_PLAIN = 1 << 15,
    KIND_AND = 1 << 16,
    KIND_NUMBER = 1 << 17,

    KIND_MODE = KIND_DRAW | KIND_DESCRIBE | KIND_ACT,
    KIND_VALUE = KIND_MODE | KIND_NUMBER,
    KIND_MAIN_COLUMN = KIND_TERM_COLUMN | KIND_MODE_COLUMN | KIND_POINTS_COLUMN,
    KIND_COLUMN = KIND_MAIN_COLUMN | KIND_HINT_COLUMN | KIND_ANSWERS_COLUMN | KIND_OTHER_COLUMN |
                  KIND_SURNAME_COLUMN | KIND_TEXT_COLUMN,
};

// A map from a word to its kinds.
typedef json_t Names;

// Those of all languages for NULL.
const Names *names_of(const char *language);
const Names *names_of_class(void);

int kinds_of(const Names *names, const char *text);
// The mode that the kinds name, or MODE_NONE.
Mode mode_of(int kinds);
// Reads "4", "4,0" and "4 points". Any value that no term can have gives 0.
int points_of(const char *number);
