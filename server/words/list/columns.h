// Finds the columns of terms, modes and values: by their names, or else by what is in them.
#pragma once

#include "words/list/layout.h"

// May also find that the first row is a header with names of its own.
void assign_columns(const Table *table, Layout *layout);
