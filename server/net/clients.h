// What each client address has used of its limits.
#pragma once

#include <libwebsockets.h>

#include "base/refusal.h"
#include "hub/account.h"
#include "net/address.h"
#include "room/code.h"

enum {
    KNOWN_CODES = 32
};

typedef struct Client {
    // First, since the tree compares clients as addresses.
    Address address;
    struct Client *next;
    // The trusted proxy has no budget: its clients pay.
    bool is_proxy;
    int connections;
    Account account;
    // The connections that are due for a turn: those that needn't wait for the budget, and the
    // rest.
    lws_dll2_owner_t ready;
    lws_dll2_owner_t waiting;
    lws_dll2_t in_turns;
    // The connections with a request under way, oldest first.
    lws_dll2_owner_t requests;
    // The memory of input that is still arriving, and of answers that aren't read yet.
    int64_t held_bytes;
    RateMeter new_rooms;
    RateMeter wrong_codes;
    RateMeter wrong_passwords;
    // The last rooms that it has found. Asking for them again is no guessing.
    RoomCode known_codes[KNOWN_CODES];
    int known_count;
} Client;

typedef enum {
    CODE_KNOWN,
    CODE_COUNTED,
    // The client has tried too many wrong ones.
    CODE_BARRED,
} CodeTry;

// A zeroed one is empty.
typedef struct {
    void *tree;
    Client *list;
} Clients;

// Adds the client if it is new. The pointer lasts until the next sweep, or while it has
// connections or its account has holders.
Client *clients_get(Clients *clients, Address address);
// Counts the code as wrong until `client_settle_code` says otherwise, so that many guesses at once
// are no way round the limit.
CodeTry client_try_code(Client *client, RoomCode code, int64_t now_ms);
// `refusal` is what the hub has said to the code.
void client_settle_code(Client *client, RoomCode code, CodeTry attempt, Refusal refusal,
                        int64_t now_ms);
void client_learn_code(Client *client, RoomCode code);
// Forgets those that have no connection and have used nothing lately.
void clients_sweep(Clients *clients, int64_t now_ms);
void clients_free(Clients *clients);
