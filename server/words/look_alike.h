// Signs that a reader takes for others.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The small Latin letter that a code point outside ASCII looks like, or else the code point.
int32_t look_alike_letter(int32_t code);

// Whether players would take two names for one: those that differ only in case, accents, spaces
// and punctuation, or in signs that look the same, as the Cyrillic "і" and the Latin "i" do.
bool names_look_alike(const char *left, const char *right);
