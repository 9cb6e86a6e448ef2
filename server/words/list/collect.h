// Gathers the terms of a list one by one: checks each, and drops the repeats.
#pragma once

#include "words/list/notes.h"
#include "words/list/table.h"
#include "words/term_list.h"

// What counts as numbering. In an unnumbered list, "1. Mai", "T. rex" and "7 dwarfs" are terms.
typedef enum {
    NUMBERING_NONE,
    NUMBERING_MARKED,
    NUMBERING_BARE,
} Numbering;

typedef struct {
    TermReading reading;
    Numbering numbering;
    json_t *seen_keys;
} Collector;

Collector collector_start(const Table *table, size_t first_row);
// A list without terms, or with a problem, ends as a problem alone.
TermReading collector_finish(Collector *collector);

void collect_term(Collector *collector, int line, Term term);
void collect_warning(Collector *collector, Cause cause, int line, const char *detail);
// Only the first problem is kept.
void collect_problem(Collector *collector, Cause cause, int line, const char *detail);
