// Why something was refused. A refusal is a value, and ACCEPTED is the absence of one.
#pragma once

#include <jansson.h>

typedef enum {
    ACCEPTED,
#define REFUSAL(constant, code, reason) REFUSED_##constant,
#include "base/refusals.def"
#undef REFUSAL
} Refusal;

// Returns a new {"code","reason","message"}.
json_t *refusal_json(Refusal refusal);
// Adds the fields of `details`, which the message may name.
json_t *refusal_json_with(Refusal refusal, json_t *details);
// NULL for ACCEPTED.
const char *refusal_reason(Refusal refusal);
