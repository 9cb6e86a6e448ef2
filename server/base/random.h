// A cryptographic stream of random numbers. The server seeds it from the system, tests by hand.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    RANDOM_SEED_BYTES = 32
};

typedef struct {
    uint8_t seed[RANDOM_SEED_BYTES];
    uint64_t counter;
    uint8_t block[32];
    size_t unread;
} Random;

Random random_from_seed(const uint8_t seed[RANDOM_SEED_BYTES]);
Random random_from_number(uint64_t number);
void random_bytes(Random *random, uint8_t *bytes, size_t size);
// Returns 0 to bound - 1, each equally likely.
int random_below(Random *random, int bound);
// Returns -reach to reach.
int random_within(Random *random, int reach);
void random_shuffle(Random *random, int *items, int count);
