// A device's secret. Only its hash is kept.
#pragma once

#include <stdbool.h>

#include "base/random.h"

enum {
    TOKEN_BYTES = 16,
    TOKEN_HASH_BYTES = 32,
};

// Both are in hexadecimal.
typedef struct {
    char text[2 * TOKEN_BYTES + 1];
} Token;

typedef struct {
    char text[2 * TOKEN_HASH_BYTES + 1];
} TokenHash;

Token token_draw(Random *random);
TokenHash token_hash(const char *token);
bool token_hash_equal(const TokenHash *left, const TokenHash *right);
