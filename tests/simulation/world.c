#include "simulation/world.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "games/game.h"

enum {
    MAX_STEPS = 200000
};

void world_fail(const World *world, const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: %d servers, seed %" PRIu64 " at %" PRId64 " ms: not true: %s\n", file,
            line, world->server_count, world->seed, world->now_ms, condition);
    fprintf(stderr, "The stored room: %s\n",
            memory_store_snapshot(&world->servers->store, world->code));
    abort();
}

bool world_one_in(World *world, int odds) {
    return random_below(&world->random, odds) == 0;
}

static bool is_shared(const World *world) {
    return world->server_count > 1;
}

static Server *any_server(World *world) {
    return &world
                ->servers[is_shared(world) ? random_below(&world->random, world->server_count) : 0];
}

static Server *other_than(Server *server) {
    return &server->world->servers[server == server->world->servers];
}

static void crash(Server *server) {
    World *world = server->world;
    if (!is_shared(world) && world_one_in(world, 2)) {
        disk_finish_unheard(world);
    }
    server_stop(server);
    server_start(server);
    world->tally->crashes++;
}

static int64_t next_wake(const World *world) {
    int64_t first_ms = INT64_MAX;
    for (int i = 0; i < world->server_count; i++) {
        int64_t wake_ms = hub_next_wake(world->servers[i].hub);
        first_ms = !world->servers[i].is_frozen && wake_ms < first_ms ? wake_ms : first_ms;
    }
    return first_ms;
}

static void tick(World *world, int64_t now_ms) {
    world->now_ms = now_ms > world->now_ms ? now_ms : world->now_ms;
    for (int i = 0; i < world->server_count; i++) {
        if (!world->servers[i].is_frozen) {
            hub_tick(world->servers[i].hub, world->now_ms);
        }
    }
}

static void run_until(World *world, int64_t until_ms) {
    while (next_wake(world) < until_ms) {
        tick(world, next_wake(world));
    }
    tick(world, until_ms);
}

// Now and then the machine is frozen, and misses its alarms.
static void pass_time(World *world, int duration_ms) {
    (world_one_in(world, 20) ? tick : run_until)(world, world->now_ms + duration_ms);
}

static bool flush_store(World *world) {
    if (!is_shared(world)) {
        bool moved = world->servers->store.waiting != NULL;
        disk_finish(world, true);
        return moved;
    }
    bool moved = false;
    for (int i = 0; i < world->server_count; i++) {
        while (database_report(&world->servers[i]) || database_work(&world->servers[i], true)) {
            moved = true;
        }
    }
    return moved;
}

// Returns whether anything was on its way.
static bool flush(World *world) {
    bool moved = flush_store(world);
    for (int i = 0; i < world->client_count; i++) {
        Client *client = &world->clients[i];
        moved = moved || client->is_woken || (!client->link && !client_stays_away(client));
        client_read(client);
        client_connect(client);
        client_send_ink(client);
        while (client_deliver(client, true)) {
            moved = true;
        }
    }
    return moved;
}

static void heal(Server *server) {
    server_thaw(server);
    server_reconnect(server);
}

static bool has_strays(const World *world) {
    for (int i = 0; i < world->client_count; i++) {
        if (world->clients[i].link && world->clients[i].server != world->owner) {
            return true;
        }
    }
    return false;
}

// For a moment everything works, so nobody may be left waiting or behind.
static void come_to_rest(World *world) {
    world->is_calm = true;
    database_land_late_commit(world);
    for (int i = 0; i < world->server_count; i++) {
        heal(&world->servers[i]);
    }
    for (int i = 0; i < world->client_count; i++) {
        client_resend(&world->clients[i]);
    }
    while (flush(world)) {
    }
    // A server whose check of its rooms has failed tries again a second later.
    if (has_strays(world)) {
        run_until(world, world->now_ms + 1000);
        while (flush(world)) {
        }
    }
    for (int i = 0; i < world->client_count; i++) {
        check_at_rest(&world->clients[i]);
    }
    world->is_calm = false;
}

// The proxy mostly notices, and some of the devices do.
static void turn_from(Server *server) {
    World *world = server->world;
    world->routed = world_one_in(world, 4) ? server : other_than(server);
    for (int i = 0; i < world->client_count; i++) {
        if (world->clients[i].server == server && world_one_in(world, 2)) {
            client_cut(&world->clients[i]);
        }
    }
}

static void trouble(Server *server) {
    World *world = server->world;
    int roll = random_below(&world->random, 6);
    if (roll < 2) {
        world->tally->freezes++;
        server->is_frozen = true;
    } else if (roll < 4) {
        world->tally->partitions++;
        server_cut_off(server);
    } else if (roll < 5 && !server->is_frozen) {
        world->tally->handovers++;
        server_wind_down(server);
        server_stop(server);
        server_start(server);
    } else if (!server->is_frozen) {
        world->routed = other_than(server);
        hub_share_rooms(server->hub, world->now_ms);
        return;
    }
    turn_from(server);
}

static void mishap(World *world, Client *client) {
    int roll = random_below(&world->random, 16);
    if (roll < 5) {
        world->tally->cuts += client->link != NULL;
        client_cut(client);
    } else if (roll < 10) {
        world->tally->stalls++;
        client->stalled_until_ms = world->now_ms + random_below(&world->random, 8000);
    } else if (roll < 13) {
        come_to_rest(world);
    } else if (roll < 15) {
        crash(any_server(world));
    } else {
        pass_time(world, 2 * HOST_MOVES_AFTER_MS);
    }
}

// Beside the other steps, since a room that moves needs several answers before play goes on.
static void step_database(World *world) {
    Server *server = any_server(world);
    int roll = random_below(&world->random, 400);
    if (roll < 90) {
        database_work(server, false);
    } else if (roll < 240) {
        database_report(server);
    } else if (roll < 260) {
        database_land_late_commit(world);
    } else if (roll < 268) {
        heal(server);
    } else if (roll < 270) {
        trouble(world->owner);
    }
}

// The disk's turn is rare enough that changes pile up behind a write.
static void step(World *world) {
    Client *client = &world->clients[random_below(&world->random, world->client_count)];
    int roll = random_below(&world->random, 200);
    if (roll < 40) {
        client_act(client);
    } else if (roll < 110) {
        client_deliver(client, false);
    } else if (roll < 170 && client->stalled_until_ms <= world->now_ms) {
        client_read(client);
    } else if (roll >= 170 && roll < 186 && !is_shared(world)) {
        disk_finish(world, !world_one_in(world, 12));
    } else if (roll >= 186 && roll < 199) {
        pass_time(world, random_below(&world->random, 1400));
    } else if (roll == 199) {
        mishap(world, client);
    }
    if (is_shared(world)) {
        step_database(world);
    }
}

static void ignore_creation(Creation *creation) {
    (void)creation;
}

static void open_room(World *world) {
    Creation creation = {.game = (int)(world->seed % GAME_COUNT), .done = ignore_creation};
    creation.language = language_find(world_one_in(world, 2) ? "en" : "de");
    hub_create_room(world->owner->hub, &creation, world->now_ms);
    world->code = creation.code;
    world->wants_computer = world_one_in(world, 5);
    world->client_count = world_one_in(world, 16) ? MAX_CLIENTS : 3 + world_one_in(world, 2);
    for (int i = 0; i < world->client_count; i++) {
        world->clients[i] = (Client){
            .world = world,
            .only_watches = i == MAX_CLIENTS - 1,
            .comes_late = i == 3,
            .unanswered = json_array(),
            .uplink = json_array(),
        };
    }
    world->clients[0].token = creation.token;
    flush_store(world);
}

static void free_world(World *world) {
    for (int i = 0; i < world->server_count; i++) {
        server_stop(&world->servers[i]);
    }
    database_land_late_commit(world);
    for (int i = 0; i < world->server_count; i++) {
        memory_store_free(&world->servers[i].store);
    }
    for (int i = 0; i < world->client_count; i++) {
        json_decref(world->clients[i].view);
        json_decref(world->clients[i].unanswered);
        json_decref(world->clients[i].uplink);
    }
    for (int id = 1; id <= world->last_id; id++) {
        json_decref(world->ledger[id].message);
    }
    free(world);
}

static void start_servers(World *world, int count) {
    Server *first = world->servers;
    world->server_count = count;
    world->routed = first;
    world->owner = first;
    for (int i = 0; i < count; i++) {
        world->servers[i].world = world;
        world->servers[i].store = i == 0 ? memory_store_new() : memory_store_join(&first->store);
    }
    for (int i = 0; i < count; i++) {
        server_start(&world->servers[i]);
    }
}

void world_play(uint64_t seed, int server_count, Tally *tally) {
    World *world = allocate(1, sizeof *world);
    world->seed = seed;
    world->random = random_from_number(seed);
    world->tally = tally;
    start_servers(world, server_count);
    open_room(world);
    for (int steps = 0; !world->truth.is_over; steps++) {
        REQUIRE(world, steps < MAX_STEPS);
        step(world);
        tally->steps++;
    }
    come_to_rest(world);
    tally->games++;
    tally->shared_games += is_shared(world);
    free_world(world);
}
