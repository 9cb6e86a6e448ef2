// What each client address has used of its limits.
#pragma once

#include "base/rate.h"
#include "net/address.h"

typedef struct Client {
    // First, since the tree compares clients as addresses.
    Address address;
    struct Client *next;
    int connections;
    RateMeter new_rooms;
    RateMeter wrong_codes;
    RateMeter read_lists;
} Client;

// A zeroed one is empty.
typedef struct {
    void *tree;
    Client *list;
} Clients;

// Adds the client if it is new. The pointer lasts until the next sweep, or while it has
// connections.
Client *clients_get(Clients *clients, Address address);
// Forgets those that have no connection and have used nothing lately.
void clients_sweep(Clients *clients, int64_t now_ms);
void clients_free(Clients *clients);
