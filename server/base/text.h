#pragma once

#include <stdbool.h>
#include <stddef.h>

// Copies UTF-8 `text` without the space around it into `out`, of TEXT_BYTES(max_length). Fails if
// nothing visible is left, if it has over `max_length` code points, or a control character.
bool text_clean(const char *text, size_t max_length, char *out);

// A new copy of `text` without the space around it, which is empty unless it is UTF-8.
char *text_trimmed(const char *text);

// These two take a text that is clean. The length is in code points.
bool text_looks_blank(const char *text);
size_t text_length(const char *text);

// Copies as many whole code points as fit.
void text_copy(char *out, size_t capacity, const char *text);

bool text_equal(const char *left, const char *right);

// Returns the index of `text` in a list that ends in NULL, or -1.
int text_index(const char *const *list, const char *text);
