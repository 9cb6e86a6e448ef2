// A server's life: it starts, freezes, loses its database, and stops.
#include <stdlib.h>

#include "hub/state/link.h"
#include "simulation/world.h"

// A straggler has nobody to wake.
static void wake(void *socket) {
    if (socket) {
        ((Client *)socket)->is_woken = true;
    }
}

void server_start(Server *server) {
    uint8_t seed[RANDOM_SEED_BYTES];
    random_bytes(&server->world->random, seed, sizeof seed);
    server->store.started_at_ms = server->world->now_ms;
    server->hub = hub_new(&(HubSetup){
        .storage = memory_store_storage(&server->store),
        .random = random_from_seed(seed),
        .wake = wake,
    });
}

void server_hand_over(Server *server, Link *link, const json_t *message) {
    server->world->ledger[int_in(message, "id")].deliveries++;
    Buffer text = {0};
    buffer_append_json(&text, message);
    REQUIRE(server->world, !link_is_waiting(link));
    hub_receive(server->hub, link, text.data, text.size, server->world->now_ms);
    buffer_free(&text);
}

static void end_stragglers(Server *server, bool reads_them) {
    for (int i = 0; i < server->straggler_count; i++) {
        Straggler *straggler = &server->stragglers[i];
        bool reads = reads_them && !link_is_waiting(straggler->link);
        for (size_t j = 0; reads && j < json_array_size(straggler->uplink); j++) {
            server_hand_over(server, straggler->link, json_array_get(straggler->uplink, j));
        }
        hub_disconnect(server->hub, straggler->link, server->world->now_ms);
        json_decref(straggler->uplink);
    }
    server->straggler_count = 0;
}

// It reads its old sockets before it hears that the room has moved on.
void server_thaw(Server *server) {
    server->is_frozen = false;
    end_stragglers(server, true);
}

void server_hang_up(Server *server, Client *client) {
    if (!server->is_frozen) {
        hub_disconnect(server->hub, client->link, server->world->now_ms);
        return;
    }
    REQUIRE(server->world, server->straggler_count < MAX_STRAGGLERS);
    client->link->socket = NULL;
    server->stragglers[server->straggler_count++] =
        (Straggler){client->link, json_copy(client->uplink)};
}

void server_cut_off(Server *server) {
    database_lose_connection(server);
    server->is_cut_off = true;
}

void server_reconnect(Server *server) {
    if (server->is_cut_off) {
        server->is_cut_off = false;
        server->store.started_at_ms = server->world->now_ms;
        hub_check_rooms(server->hub, server->world->now_ms);
    }
}

void server_wind_down(Server *server) {
    World *world = server->world;
    hub_wind_down(server->hub, world->now_ms);
    while (database_report(server) || database_work(server, true)) {
    }
    for (int i = 0; i < world->client_count; i++) {
        if (world->clients[i].server == server) {
            client_read(&world->clients[i]);
        }
    }
}

void server_stop(Server *server) {
    World *world = server->world;
    if (server->store.is_shared) {
        database_lose_connection(server);
    }
    server->is_frozen = false;
    server->is_cut_off = false;
    end_stragglers(server, false);
    for (int i = 0; i < world->client_count; i++) {
        if (world->clients[i].server == server) {
            client_cut(&world->clients[i]);
        }
    }
    hub_free(server->hub);
    memory_store_drop_waiting(&server->store);
    for (Report *report; (report = server->reports); free(report)) {
        server->reports = report->next;
        if (report->commit) {
            commit_free(report->commit);
        } else {
            read_free(report->read);
        }
    }
}
