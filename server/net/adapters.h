// This machine's network adapters, and which of them phones are likely to reach.
#pragma once

#include "net/address.h"

enum {
    MAX_ADAPTERS = 8
};

// IPv4 addresses, the likeliest first.
typedef struct {
    Address items[MAX_ADAPTERS];
    int count;
} Adapters;

Adapters adapters_rank(const uv_interface_address_t *interfaces, int count);
// As they are at this moment.
Adapters adapters_find(void);
