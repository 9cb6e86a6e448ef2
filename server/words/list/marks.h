// What people type around a term, and what programs wrap it in.
#pragma once

#include <stddef.h>

// The size of the first of `marks`, which end in NULL, that the text starts with; or 0.
size_t match_any(const char *text, const char *const *marks);

// These return the text behind the mark, or `text` if it has none.
const char *skip_bullet(const char *text);
// "3. ", "(3)", "c)" or "3 - ".
const char *skip_numbering(const char *text);
// "3 ", with no sign behind the number.
const char *skip_bare_number(const char *text);
// A bullet and then a numbering.
const char *skip_marks(const char *text);

// These change the text in place.
void remove_bold_marks(char *text);
void remove_html(char *text);
// The apostrophes that keep a spreadsheet from running a saved list's cell as a formula.
void remove_guards(char *text);
void remove_stray_spaces(char *text);
