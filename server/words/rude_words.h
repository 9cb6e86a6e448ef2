// What the family filter's lists say of one word. All words are keys.
#pragma once

#include <stdbool.h>

#include "words/filter_lists.h"

// A listed word or its plural, also with letters repeated.
bool is_rude_word(const Filter *filter, const char *key);
// The same, or a word with a rude stem or half in it, or one of these spelt by its sound.
bool is_form_of_rude_word(const Filter *filter, const char *key);
// A word that is fine in a clue and hurts as a name, also with an ending or in a compound.
bool is_insult(const Filter *filter, const char *key);
// Whether it starts with a stem too long to arise by chance where two words meet.
bool starts_with_long_rude_stem(const Filter *filter, const char *key);
// `pattern` has a `*` for each letter that was left out.
bool fits_rude_word(const Filter *filter, const char *pattern);
