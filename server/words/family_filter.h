// Finds rude words. docs/reference/words.md describes the lists.
#pragma once

#include <stdbool.h>

#include "words/languages.h"

// By the lists of the languages at the table, and of those whose rude words are known everywhere.
// An ordinary word of a language at the table always passes.
bool text_is_rude(const Languages *table, const char *text);
// The same, but first names pass too.
bool name_is_rude(const Languages *table, const char *name);
// Whether some consonants hold a rude word without its vowels.
bool code_is_rude(const char *code);
