// Cuts one row at a separator. libcsv does it for those of CSV, with their quotes.
#pragma once

#include "base/buffer.h"
#include "words/list/choices.h"

// The byte of a separator that CSV may have, or 0.
char delimiter_of(Separator separator);
// The first separator in the text that is outside brackets and quotes, or NULL.
const char *find_separator(const char *text, Separator separator);
// Fills `pieces` with the cells of the row at `text`, each ending in a NUL. Returns the row's
// size: a line, or the few that a quoted cell runs over.
size_t split_row(const char *text, Separator separator, const json_t *whole, Buffer *pieces);
