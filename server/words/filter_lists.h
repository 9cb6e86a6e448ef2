// The family filter's lists, of all installed languages. They are read on first use, and then kept.
#pragma once

#include <jansson.h>
#include <stdbool.h>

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
    // The everyday words of all languages.
    FILTER_EVERYDAY,
    // From a rude word with each run of a letter cut to one, to the word.
    FILTER_SQUEEZED,
    FILTER_LIST_COUNT,
} FilterList;

// An object, whose names are the items.
json_t *filter_list(FilterList list);
bool filter_list_has(FilterList list, const char *key);
