// What must hold of every message that a device gets.
#include <stdlib.h>

#include "simulation/world.h"

static int index_of(const Client *client) {
    return (int)(client - client->world->clients);
}

static int mark_in(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? (int)strtol(text, NULL, 10) : 0;
}

// The command that a piece or a typed guess came from, or 0 for a computer's piece.
static int mark_of(const json_t *item) {
    return int_in(item, "y") == AUTOPLAY_PIECE_Y ? int_in(item, "x") : mark_in(item, "text");
}

static const json_t *marked_items(const json_t *game) {
    const json_t *table = json_object_get(game, "table");
    return table ? table : json_object_get(game, "guesses");
}

static int times_shown(const json_t *game, int id) {
    const json_t *items = marked_items(game);
    int count = 0;
    for (size_t i = 0; i < json_array_size(items); i++) {
        count += mark_of(json_array_get(items, i)) == id;
    }
    return count;
}

static bool may_be_taken_back(const World *world, const json_t *lay) {
    for (int id = 1; id <= world->last_id; id++) {
        const json_t *command = world->ledger[id].message;
        bool takes_back = text_in_is(command, "type", "take_back") &&
                          int_in(command, "prompt") == int_in(lay, "prompt");
        // The host's wipe names no prompt.
        if (takes_back || text_in_is(command, "type", "wipe")) {
            return true;
        }
    }
    return false;
}

// Whether an accepted command's piece or guess must still be in this view.
static bool must_show(const World *world, const json_t *game, const json_t *command) {
    if (int_in(command, "prompt") != int_in(game, "prompt")) {
        return false;
    }
    if (text_in_is(command, "type", "lay")) {
        return text_in_is(game, "phase", "build") && !may_be_taken_back(world, command) &&
               !world->truth.has_lost_felt[int_in(game, "prompt")];
    }
    bool has_all_guesses = int_in(json_array_get(marked_items(game), 0), "index") == 0;
    return text_in_is(command, "type", "guess") && mark_of(command) && has_all_guesses;
}

static void check_not_lost(World *world, const json_t *view, int id) {
    const json_t *command = world->ledger[id].message;
    const json_t *game = json_object_get(view, "game");
    REQUIRE(world, !must_show(world, game, command) || times_shown(game, id) == 1);
    const json_t *seats = json_object_get(json_object_get(view, "room"), "seats");
    for (size_t i = 0; i < json_array_size(seats) && text_in_is(command, "type", "rename"); i++) {
        const json_t *seat = json_array_get(seats, i);
        bool is_renamed = int_in(seat, "seat") == int_in(command, "seat");
        // Another device may have got the seat, and have sent a name earlier that came later.
        const Entry *shown = &world->ledger[mark_in(seat, "name")];
        REQUIRE(world, !is_renamed || mark_in(seat, "name") >= id ||
                           text_in_is(shown->message, "type", "rename"));
    }
}

// A command that came twice may be refused once and then accepted.
static void check_refusal_held(World *world, const Entry *entry) {
    REQUIRE(world, !(entry->was_refused && entry->was_shown && entry->deliveries == 1));
}

static void check_effects(Client *client, const json_t *view) {
    World *world = client->world;
    const json_t *game = json_object_get(view, "game");
    const json_t *items = marked_items(game);
    for (size_t i = 0; i < json_array_size(items); i++) {
        int id = mark_of(json_array_get(items, i));
        REQUIRE(world, id == 0 || times_shown(game, id) == 1);
        world->ledger[id].was_shown = true;
        check_refusal_held(world, &world->ledger[id]);
    }
    for (int id = 1; id <= client->highest_ok_id; id++) {
        if (world->ledger[id].accepted_from == client) {
            check_not_lost(world, view, id);
        }
    }
}

static void check_secrets(Client *client, const json_t *view) {
    World *world = client->world;
    const json_t *game = json_object_get(view, "game");
    bool has_secret = json_object_get(game, "secret") != NULL;
    bool is_hidden = text_in_is(game, "phase", "build") || text_in_is(game, "phase", "ready") ||
                     text_in_is(game, "phase", "perform");
    int device = int_in(json_object_get(view, "room"), "device");
    REQUIRE(world, !has_secret || world->truth.may_know[int_in(game, "prompt")][device]);
    bool has_felt = json_object_get(json_object_get(game, "may"), "done") != NULL;
    REQUIRE(world, !is_hidden || has_secret == (has_felt || own_maker_seat(view) != NONE));
    REQUIRE(world, !is_hidden || !json_object_get(game, "result"));
    const json_t *attempts = json_object_get(game, "attempts");
    for (size_t i = 0; i < json_array_size(attempts) && is_hidden; i++) {
        const json_t *attempt = json_array_get(attempts, i);
        bool was_guessed = json_array_size(json_object_get(attempt, "seats")) > 0;
        REQUIRE(world, was_guessed || json_is_null(json_object_get(attempt, "number")));
    }
    world->tally->secrets += has_secret;
}

static bool is_at_door(const json_t *view) {
    return json_is_true(json_object_get(json_object_get(view, "room"), "at_door"));
}

static void check_door(Client *client, const json_t *view) {
    const json_t *room = json_object_get(view, "room");
    REQUIRE(client->world, json_is_null(json_object_get(view, "game")));
    REQUIRE(client->world, json_array_size(json_object_get(room, "seats")) == 0);
    // If it is let in, it gets the ink from the beginning.
    client->points_heard = 0;
    client->world->tally->door_views++;
}

static void check_view(Client *client, const json_t *view) {
    World *world = client->world;
    if (is_at_door(view)) {
        check_door(client, view);
        return;
    }
    int device = int_in(json_object_get(view, "room"), "device");
    REQUIRE(world, !client->comes_late || world->truth.was_inside[device]);
    int prompt = int_in(json_object_get(view, "game"), "prompt");
    REQUIRE(world, prompt >= client->heard_prompt && prompt <= world->truth.prompt);
    if (prompt != client->heard_prompt) {
        client->heard_prompt = prompt;
        client->points_heard = 0;
    }
    check_effects(client, view);
    check_secrets(client, view);
    world->tally->views++;
}

static void check_ok(Client *client, const json_t *answer) {
    World *world = client->world;
    int id = int_in(answer, "id");
    Entry *entry = &world->ledger[id];
    bool is_repeat = json_is_true(json_object_get(answer, "repeat"));
    REQUIRE(world, id <= world->truth.last_ids[index_of(client)]);
    // Only the owner answers: its own commit has passed the fence since it got the command.
    REQUIRE(world,
            world->server_count == 1 || (client->server->stored_at > entry->delivered_at &&
                                         id <= client->server->stored_ids[index_of(client)]));
    REQUIRE(world, is_repeat ? entry->deliveries > 1 : !entry->accepted_from);
    world->tally->accepted += !entry->accepted_from;
    world->tally->repeat_answers += is_repeat;
    entry->accepted_from = client;
    client->highest_ok_id = id > client->highest_ok_id ? id : client->highest_ok_id;
    check_not_lost(world, client->view, id);
}

static void check_error(Client *client, const json_t *error) {
    Entry *entry = &client->world->ledger[int_in(error, "id")];
    entry->was_refused = entry->message != NULL;
    check_refusal_held(client->world, entry);
    // Once accepted, a command is never said to have failed, until it is forgotten.
    bool was_stored = entry->stored_at && entry->stored_at < client->connected_at;
    REQUIRE(client->world, !(entry->accepted_from || was_stored) ||
                               text_in_is(error, "reason", "old_id") ||
                               text_in_is(error, "code", "too_fast"));
}

// The maker's own device gets only the ink that it didn't send on this connection.
static bool gets_all_ink(const Client *client) {
    return client->drawn_prompt != client->heard_prompt && !client->world->host_has_paused;
}

// A simulated pen has width 0, and its points count upwards. A computer draws a real picture, which
// may outlast its seat.
static void check_ink(Client *client, const json_t *batch) {
    World *world = client->world;
    REQUIRE(world, !is_at_door(client->view) && int_in(batch, "prompt") == client->heard_prompt);
    if (int_in(batch, "width") > 0) {
        world->tally->computer_batches++;
        return;
    }
    int first = int_in(batch, "stroke") * STROKE_POINTS + int_in(batch, "from");
    REQUIRE(world, !gets_all_ink(client) || first == client->points_heard);
    const json_t *points = json_object_get(batch, "points");
    int count = (int)json_array_size(points) / 2;
    for (int i = 0; i < 2 * count; i++) {
        REQUIRE(world, json_integer_value(json_array_get(points, i)) == first + i / 2);
    }
    client->points_heard += count;
    world->tally->points += count;
}

void check_message(Client *client, const json_t *message) {
    client->answers_owed -= json_object_get(message, "id") != NULL;
    REQUIRE(client->world, client->answers_owed >= 0);
    if (text_in_is(message, "type", "view")) {
        check_view(client, message);
    } else if (text_in_is(message, "type", "ok")) {
        check_ok(client, message);
    } else if (text_in_is(message, "type", "error")) {
        check_error(client, message);
    } else if (text_in_is(message, "type", "ink")) {
        check_ink(client, message);
    } else if (text_in_is(message, "type", "welcome")) {
        REQUIRE(client->world, int_in(message, "last_id") >= client->highest_ok_id);
        REQUIRE(client->world,
                !client->token.text[0] || text_in_is(message, "token", client->token.text));
    }
}

void check_at_rest(const Client *client) {
    World *world = client->world;
    if (client_stays_away(client)) {
        return;
    }
    REQUIRE(world, !link_has_frame(client->link) && client->server == world->owner);
    REQUIRE(world, client->answers_owed == 0 && json_array_size(client->unanswered) == 0);
    REQUIRE(world, is_at_door(client->view) || client->heard_prompt == world->truth.prompt);
    bool performs = text_in_is(json_object_get(client->view, "game"), "phase", "perform");
    for (int i = 0; i < world->client_count && performs && gets_all_ink(client); i++) {
        const Client *other = &world->clients[i];
        bool draws = other->drawn_prompt == client->heard_prompt && !other->is_kicked &&
                     own_maker_seat(other->view) != NONE;
        REQUIRE(world, !draws || client->points_heard >= other->points_drawn);
    }
}
