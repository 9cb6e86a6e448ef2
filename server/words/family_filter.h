// Finds rude words of any installed language. docs/reference/words.md describes the lists.
#pragma once

#include <stdbool.h>

#include "words/deck.h"

// `language` is the room's, whose ordinary words always pass.
bool text_is_rude(const Language *language, const char *text);
// The same, but first names pass too.
bool name_is_rude(const Language *language, const char *name);
// Whether some consonants hold a rude word without its vowels.
bool code_is_rude(const char *code);
