// Reads a group's own terms from a file, however it was saved.
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "base/limits.h"
#include "words/deck.h"
#include "words/list/choices.h"
#include "words/list/notes.h"

// Owns its terms' texts, which are within MAX_TERM_LENGTH, MAX_HINT_LENGTH and MAX_ANSWERS_LENGTH.
typedef struct {
    Term *terms;
    size_t count;
} TermList;

typedef struct {
    TermList list;
    // Why the file can't be read. With a cause, there are neither terms nor warnings.
    Note problem;
    Note *warnings;
    size_t warning_count;
    // The table's start, and how it was read. NULL if there is none.
    json_t *preview;
} TermReading;

// A first line `#sandglass {…}` adds to the choices: see docs/reference/lists.md.
TermReading term_list_read(const char *bytes, size_t size, ListChoices choices);
void term_reading_free(TermReading *reading);
// Only the first problem is kept.
void reading_refuse(TermReading *reading, Cause cause, int line, const char *detail);
void reading_warn(TermReading *reading, Cause cause, int line, const char *detail);
// Puts "warning_count", and that many "warnings" at most.
void reading_put_warnings(const TermReading *reading, size_t most, json_t *object);

// Copies the term's texts.
void term_list_add(TermList *list, Term term);
void term_list_free(TermList *list);
// About how much memory it takes.
size_t term_list_bytes(const TermList *list);

// The term's points or, if its list gives none, an estimate. One `lot` in OPEN_ROUND_ODDS makes
// that an open round.
int term_worth(Term term, int lot);

typedef struct {
    char text[TEXT_BYTES(MAX_TERM_LENGTH)];
} TermKey;

// Equal for a term and its repeat: it ignores case, spaces and hyphens, and reads "ä" as "ae".
// Other accents count, since "campana" and "campaña" are two words.
TermKey term_key(const char *text);
// Whether two texts look alike, but for case, spacing, accents and the like.
bool term_is_same(const char *left, const char *right);

// An array of {"term","mode","points"}, with null where the list gives none, and with "hint"
// and "answers" where it gives them.
void term_list_write(const TermList *list, Buffer *out);

// Reads that array back, and checks it.
bool term_list_from_json(const json_t *array, TermList *list);
