// The lists of rude words of all installed languages, and what they say of one word. All words are
// keys. The lists are read on first use, and then kept.
#pragma once

#include <stdbool.h>

// The kinds of rows in manners.tsv, which docs/reference/words.md explains.
typedef enum {
    MANNERS_RUDE,
    MANNERS_START,
    MANNERS_END,
    MANNERS_ANYWHERE,
    MANNERS_HALF,
    MANNERS_PHRASE,
    MANNERS_HARMLESS,
    MANNERS_COVER,
    MANNERS_NAME,
    MANNERS_CODE,
    // The rows of `other_half`, and the everyday words of all languages.
    MANNERS_EVERYDAY,
    // The rest is derived from the rude words.
    MANNERS_EMOJI,
    // From a rude word with each run of a letter cut to one, to the word.
    MANNERS_SQUEEZED,
    MANNERS_LIST_COUNT,
} MannersList;

bool manners_list_has(MannersList list, const char *key);

// A listed word or its plural, also with letters repeated.
bool is_rude_word(const char *key);
// A word with a rude stem in it, or a compound with a rude half.
bool is_built_on_rude_word(const char *key);
// Whether it starts with a stem too long to arise by chance where two words meet.
bool starts_with_long_rude_stem(const char *key);
// `pattern` has a `*` for each letter that was left out.
bool fits_rude_word(const char *pattern);
bool has_rude_emoji(const char *text);
