// Finds what stands above the terms: a title, a header, or both.
#pragma once

#include "words/list/table.h"

// Returns the row that names the columns, or NULL.
const Row *find_header(const Table *table);
bool heads_mode_columns(const Row *row);

// For a table without a header. In doubt a row is a term, which the host can see and remove.
size_t count_title_rows(const Table *table);
// "Animals:" or "# Animals", anywhere in a list.
bool is_marked_heading(const Row *row);
