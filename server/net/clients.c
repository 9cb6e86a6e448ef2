#include "net/clients.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/memory.h"

static const Rate WRONG_CODE_RATE = {WRONG_CODES_PER_MINUTE, 60000, WRONG_CODE_BURST};

static int compare_addresses(const void *left, const void *right) {
    return memcmp(left, right, sizeof(Address));
}

Client *clients_get(Clients *clients, Address address) {
    // One IPv6 customer has a whole /64.
    if (!address_is_ipv4(&address)) {
        memset(address.s6_addr + 8, 0, 8);
    }
    Client **found = tfind(&address, &clients->tree, compare_addresses);
    if (found) {
        return *found;
    }
    Client *client = allocate(1, sizeof *client);
    *client = (Client){.address = address, .next = clients->list};
    clients->list = client;
    if (!tsearch(client, &clients->tree, compare_addresses)) {
        out_of_memory();
    }
    return client;
}

static bool client_knows_code(const Client *client, RoomCode code) {
    for (int i = 0; i < KNOWN_CODES; i++) {
        if (strcmp(client->known_codes[i].text, code.text) == 0) {
            return true;
        }
    }
    return false;
}

void client_learn_code(Client *client, RoomCode code) {
    if (!client_knows_code(client, code)) {
        client->known_codes[client->known_count] = code;
        client->known_count = (client->known_count + 1) % KNOWN_CODES;
    }
}

CodeTry client_try_code(Client *client, RoomCode code, int64_t now_ms) {
    if (client_knows_code(client, code)) {
        return CODE_KNOWN;
    }
    return rate_take(&client->wrong_codes, WRONG_CODE_RATE, now_ms) ? CODE_COUNTED : CODE_BARRED;
}

void client_settle_code(Client *client, RoomCode code, CodeTry attempt, Refusal refusal,
                        int64_t now_ms) {
    if (attempt != CODE_COUNTED || refusal == REFUSED_NO_SUCH_ROOM) {
        return;
    }
    rate_spend(&client->wrong_codes, WRONG_CODE_RATE, -1, now_ms);
    if (refusal == ACCEPTED || refusal == REFUSED_DAMAGED) {
        client_learn_code(client, code);
    }
}

static void forget(Clients *clients, Client **place) {
    Client *client = *place;
    *place = client->next;
    tdelete(client, &clients->tree, compare_addresses);
    free(client);
}

void clients_sweep(Clients *clients, int64_t now_ms) {
    Client **place = &clients->list;
    while (*place) {
        Client *client = *place;
        if (client->connections == 0 && lws_dll2_is_detached(&client->in_turns) &&
            account_is_fresh(&client->account, now_ms) &&
            rate_is_fresh(&client->new_rooms, now_ms) &&
            rate_is_fresh(&client->wrong_codes, now_ms) &&
            rate_is_fresh(&client->wrong_passwords, now_ms)) {
            forget(clients, place);
        } else {
            place = &client->next;
        }
    }
}

void clients_free(Clients *clients) {
    while (clients->list) {
        forget(clients, &clients->list);
    }
}
