// The family filter's lists, by language. They are read on first use, and then kept.
#pragma once

#include <jansson.h>
#include <stdbool.h>

#include "words/languages.h"

// The kinds of rows in manners.tsv, which docs/reference/words.md explains.
typedef enum {
    FILTER_RUDE,
    FILTER_START,
    FILTER_END,
    FILTER_ANYWHERE,
    FILTER_HALF,
    FILTER_OTHER_HALF,
    FILTER_TAIL,
    FILTER_PHRASE,
    FILTER_HATE_WORD,
    FILTER_HATE_NUMBER,
    FILTER_HARMLESS,
    FILTER_COVER,
    FILTER_NAME,
    FILTER_FAMILY_NAME,
    FILTER_INSULT,
    FILTER_SAYS,
    FILTER_PRAISE,
    FILTER_CODE,
    // These two hold their items as they are written. All others hold keys.
    FILTER_SIGNS,
    FILTER_RESPELLING,
    // The language's everyday words.
    FILTER_EVERYDAY,
    // From a rude word with each run of a letter cut to one, to the word.
    FILTER_SQUEEZED,
    FILTER_LIST_COUNT,
} FilterList;

enum {
    MAX_FILTER_LANGUAGES = 2 * MAX_SEATS,
};

// One language's. Each is an object, whose names are the items.
typedef struct FilterLists {
    char *code;
    json_t *lists[FILTER_LIST_COUNT];
    struct FilterLists *next;
} FilterLists;

// The lists that apply at a table.
typedef struct {
    const FilterLists *parts[MAX_FILTER_LANGUAGES];
    int count;
} Filter;

// With those of the languages whose manners.tsv says that they reach everywhere.
Filter filter_for(const Languages *table);
// The item's value in the first language that has it, or NULL.
const json_t *filter_find(const Filter *filter, FilterList list, const char *key);
bool filter_has(const Filter *filter, FilterList list, const char *key);

// Goes through a list's items in all languages. Start with just `filter` and `list`.
typedef struct {
    const Filter *filter;
    FilterList list;
    int next_part;
    json_t *object;
    void *place;
} FilterWalk;

// NULL at the end.
const char *filter_next(FilterWalk *walk);
