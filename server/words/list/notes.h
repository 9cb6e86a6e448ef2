// The problems and warnings that reading a list can give.
#pragma once

#include <jansson.h>

#include "base/buffer.h"

typedef enum {
    CAUSE_NONE,
    CAUSE_WORKBOOK,
    CAUSE_DOCUMENT,
    CAUSE_PDF,
    CAUSE_PHOTO,
    CAUSE_NOT_TEXT,
    CAUSE_ENCODING,
    CAUSE_TOO_BIG,
    CAUSE_TOO_MANY,
    CAUSE_TOO_LONG,
    CAUSE_BAD_POINTS,
    CAUSE_BAD_MODE,
    CAUSE_OPEN_QUOTE,
    CAUSE_EMPTY,
    CAUSE_NO_COLUMN,
    CAUSE_BAD_CHOICES,
    // From here on, they are warnings.
    CAUSE_LONG_ROW,
    CAUSE_REPEATED,
    CAUSE_NO_TERM,
    CAUSE_ODD_VALUE,
    CAUSE_SHORTENED,
    CAUSE_HEADING,
    CAUSE_MAYBE_HEADING,
    CAUSE_UNUSED_COLUMN,
    CAUSE_PAIRS,
    CAUSE_GRID,
    CAUSE_ONE_TERM,
} Cause;

enum {
    DETAIL_BYTES = 84
};

typedef struct {
    Cause cause;
    // From 1, which also stands for the file as a whole.
    int line;
    // The text in question, cut short if it is long.
    char detail[DETAIL_BYTES];
} Note;

Note note_of(Cause cause, int line, const char *detail);
// An English sentence with the remedy.
void note_write_message(const Note *note, Buffer *message);
// {"line","cause","detail","message"}, where `cause` is a key for translation.
json_t *note_json(const Note *note);
