// The problems and warnings that reading a list can give. docs/words.md lists them for translators.
#pragma once

#include <jansson.h>

typedef enum {
    CAUSE_WORKBOOK,
    CAUSE_DOCUMENT,
    CAUSE_PDF,
    CAUSE_PHOTO,
    CAUSE_NOT_TEXT,
    CAUSE_TOO_BIG,
    CAUSE_TOO_MANY,
    CAUSE_TOO_LONG,
    CAUSE_BAD_POINTS,
    CAUSE_BAD_MODE,
    CAUSE_OPEN_QUOTE,
    CAUSE_EMPTY,
    CAUSE_REPEATED,
    CAUSE_HEADING,
    CAUSE_NO_TERM,
    CAUSE_UNUSED_COLUMN,
    CAUSE_ONE_TERM,
    CAUSE_ODD_LETTERS,
} Cause;

// Lines count from 1, which also stands for the file as a whole. A long detail is cut short.
json_t *note_new(Cause cause, int line, const char *detail);
