// A device that keeps to docs/reference/protocol.md, on a line that doesn't.
#include "base/text.h"
#include "simulation/world.h"

enum {
    RESEND_AFTER_MS = 4000,
    BATCH_POINTS = STROKE_POINTS / 2,
    MAX_DRAWN_POINTS = 400,
};

void client_resend(Client *client) {
    client->resend_at_ms = client->world->now_ms + RESEND_AFTER_MS;
    if (client->link) {
        json_array_extend(client->uplink, client->unanswered);
    }
}

bool client_stays_away(const Client *client) {
    return client->is_kicked || (client->comes_late && !client->world->truth.has_started);
}

void client_connect(Client *client) {
    World *world = client->world;
    if (client->link || client_stays_away(client)) {
        return;
    }
    // A proxy's view may be out of date, and another proxy's may differ.
    bool strays = world->server_count > 1 && !world->is_calm && world_one_in(world, 12);
    Server *server = strays ? &world->servers[world->routed == world->servers] : world->routed;
    if (server->is_frozen) {
        return;
    }
    client->server = server;
    client->connected_at = ++world->moment;
    hub_connect(server->hub, world->code, NULL, client, &client->link, world->now_ms);
    REQUIRE(world, client->link != NULL);
    json_array_append_new(client->uplink,
                          json_pack("{ss ss}", "type", "hello", "token", client->token.text));
    client_resend(client);
}

void client_cut(Client *client) {
    if (client->link) {
        server_hang_up(client->server, client);
    }
    client->link = NULL;
    json_array_clear(client->uplink);
    client->is_woken = false;
    client->answers_owed = 0;
    client->points_heard = 0;
    client->points_sent = 0;
}

static bool is_drawing(const Client *client) {
    const json_t *game = json_object_get(client->view, "game");
    return own_maker_seat(client->view) != NONE && text_in_is(game, "phase", "perform") &&
           text_in_is(game, "mode", "draw");
}

static json_t *ink_batch(const Client *client, int first) {
    json_t *batch = json_pack("{ss si si}", "type", "ink", "color", 0, "width", 0);
    put_int(batch, "seat", own_maker_seat(client->view));
    put_int(batch, "prompt", client->drawn_prompt);
    put_int(batch, "stroke", first / STROKE_POINTS);
    put_int(batch, "from", first % STROKE_POINTS);
    json_t *points = put_array(batch, "points");
    for (int i = 0; i < 2 * BATCH_POINTS; i++) {
        json_array_append_new(points, json_integer(first + i / 2));
    }
    return batch;
}

// After a cut it sends the whole drawing again.
void client_send_ink(Client *client) {
    int prompt = int_in(json_object_get(client->view, "game"), "prompt");
    if (!client->link || !is_drawing(client) || client->drawn_prompt != prompt) {
        return;
    }
    for (; client->points_sent < client->points_drawn; client->points_sent += BATCH_POINTS) {
        json_array_append_new(client->uplink, ink_batch(client, client->points_sent));
    }
}

static void draw(Client *client) {
    int prompt = int_in(json_object_get(client->view, "game"), "prompt");
    if (client->drawn_prompt != prompt) {
        client->drawn_prompt = prompt;
        client->points_drawn = 0;
        client->points_sent = 0;
    }
    client->points_drawn += client->points_drawn < MAX_DRAWN_POINTS ? BATCH_POINTS : 0;
    client_send_ink(client);
}

static json_t *choose_command(const Client *client, int id) {
    World *world = client->world;
    const json_t *room = json_object_get(client->view, "room");
    if (world->wants_computer && json_is_true(json_object_get(room, "host"))) {
        world->wants_computer = false;
        return json_pack("{ss}", "type", "add_computer");
    }
    return autoplay_choose(client->view, id, &world->random);
}

static void send_command(Client *client) {
    World *world = client->world;
    int id = world->last_id + 1;
    REQUIRE(world, id < AUTOPLAY_MARKS);
    json_t *message = choose_command(client, id);
    if (message) {
        put_int(message, "id", id);
        world->host_has_paused |= text_in_is(message, "type", "pause");
        world->ledger[++world->last_id].message = message;
        json_array_append(client->unanswered, message);
        json_array_append(client->uplink, message);
        client->resend_at_ms = world->now_ms + RESEND_AFTER_MS;
    }
}

void client_act(Client *client) {
    World *world = client->world;
    client_connect(client);
    if (!client->link || !client->view || client->only_watches) {
        return;
    }
    if (is_drawing(client)) {
        draw(client);
    }
    if (json_array_size(client->unanswered) == 0 || world_one_in(world, 20)) {
        send_command(client);
    } else if (client->resend_at_ms <= world->now_ms) {
        client_resend(client);
    }
}

static void hand_to_hub(Client *client, const json_t *message) {
    World *world = client->world;
    int id = int_in(message, "id");
    if (world->ledger[id].delivered_at < client->connected_at) {
        world->ledger[id].delivered_at = ++world->moment;
    }
    client->answers_owed += id > 0;
    server_hand_over(client->server, client->link, message);
}

// Ink and hello are lost only with their connection, as over TCP.
bool client_deliver(Client *client, bool reliably) {
    World *world = client->world;
    const json_t *message = json_array_get(client->uplink, 0);
    if (!message || client->server->is_frozen || link_is_waiting(client->link)) {
        return false;
    }
    if (!reliably && json_object_get(message, "id") && world_one_in(world, 40)) {
        world->tally->dropped++;
    } else {
        hand_to_hub(client, message);
    }
    if (!reliably && !text_in_is(message, "type", "hello") && world_one_in(world, 15)) {
        world->tally->repeated++;
    } else {
        json_array_remove(client->uplink, 0);
    }
    return true;
}

static void hear(Client *client, json_t *message) {
    check_message(client, message);
    if (text_in_is(message, "type", "view")) {
        json_decref(client->view);
        client->view = json_incref(message);
    } else if (text_in_is(message, "type", "welcome")) {
        const char *token = json_string_value(json_object_get(message, "token"));
        text_copy(client->token.text, sizeof client->token.text, token);
    } else if (text_in_is(message, "code", "kicked") && !json_object_get(message, "id")) {
        client->is_kicked = true;
    }
    for (size_t i = 0; i < json_array_size(client->unanswered); i++) {
        if (int_in(json_array_get(client->unanswered, i), "id") == int_in(message, "id")) {
            json_array_remove(client->unanswered, i);
        }
    }
}

static void add_to_digest(Tally *tally, const Buffer *frame) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, tally->digest, sizeof tally->digest);
    crypto_hash_sha256_update(&state, (const uint8_t *)frame->data, frame->size);
    crypto_hash_sha256_final(&state, tally->digest);
}

// Reads only when woken, as the network layer does.
void client_read(Client *client) {
    if (!client->is_woken || client->server->is_frozen) {
        return;
    }
    client->is_woken = false;
    while (link_has_frame(client->link)) {
        Buffer frame = {0};
        while (!link_take_frame(client->link, &frame)) {
        }
        add_to_digest(client->world->tally, &frame);
        json_t *messages = json_loadb(frame.data, frame.size, 0, NULL);
        REQUIRE(client->world, json_array_size(messages) > 0);
        for (size_t i = 0; i < json_array_size(messages); i++) {
            hear(client, json_array_get(messages, i));
        }
        json_decref(messages);
        buffer_free(&frame);
    }
    if (link_status(client->link) >= LINK_CLOSING) {
        client_cut(client);
    }
}
