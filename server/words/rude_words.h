// The lists of rude words of all installed languages, and what they say of one word. All words are
// keys. The lists are read on first use, and then kept.
#pragma once

#include <stdbool.h>

// The kinds of rows in manners.tsv, which docs/reference/words.md explains.
typedef enum {
    FILTER_RUDE,
    FILTER_START,
    FILTER_END,
    FILTER_ANYWHERE,
    FILTER_HALF,
    FILTER_PHRASE,
    FILTER_HARMLESS,
    FILTER_COVER,
    FILTER_NAME,
    FILTER_CODE,
    // The rows of `other_half`, and the everyday words of all languages.
    FILTER_EVERYDAY,
    // The rest is derived from the rude words.
    FILTER_EMOJI,
    // From a rude word with each run of a letter cut to one, to the word.
    FILTER_SQUEEZED,
    FILTER_LIST_COUNT,
} FilterList;

bool filter_list_has(FilterList list, const char *key);

// A listed word or its plural, also with letters repeated.
bool is_rude_word(const char *key);
// A word with a rude stem in it, or a compound with a rude half.
bool is_built_on_rude_word(const char *key);
// Whether it starts with a stem too long to arise by chance where two words meet.
bool starts_with_long_rude_stem(const char *key);
// `pattern` has a `*` for each letter that was left out.
bool fits_rude_word(const char *pattern);
bool has_rude_emoji(const char *text);
