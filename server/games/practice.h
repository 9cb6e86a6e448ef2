// One word of a list that someone practises alone. Nothing is kept from one question to the next.
#pragma once

#include "base/fields.h"

// Judges a typed "guess", looks at drawn "lines", or else says how the "term" can be shown. NULL
// if a field is bad. See docs/reference/interface.md.
json_t *practice_answer(Fields *question);
