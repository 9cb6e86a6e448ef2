#include "support/party.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/activity/computer/lexicon.h"
#include "games/activity/computer/network.h"
#include "games/game.h"

static void ignore_wake(void *socket) {
    (void)socket;
}

static void ignore_creation(Creation *creation) {
    (void)creation;
}

static void start_hub(Party *party) {
    HubSetup setup = {
        .storage = memory_store_storage(&party->store),
        .random = random_from_number(party->seed++),
        .wake = ignore_wake,
    };
    party->hub = hub_new(&setup);
}

static void hear(Phone *phone, json_t *message) {
    json_array_append(phone->heard, message);
    const char *type = as_text(at(message, "type"));
    if (text_equal(type, "view")) {
        phone->view = message;
    } else if (text_equal(type, "welcome")) {
        text_copy(phone->token.text, sizeof phone->token.text, as_text(at(message, "token")));
    }
}

static void read_frames(Phone *phone) {
    while (phone->link && link_has_frame(phone->link)) {
        Buffer frame = {0};
        while (!link_take_frame(phone->link, &frame)) {
        }
        json_t *messages = json_loadb(frame.data, frame.size, 0, NULL);
        assert_true(json_array_size(messages) > 0);
        for (size_t i = 0; i < json_array_size(messages); i++) {
            hear(phone, json_array_get(messages, i));
        }
        json_decref(messages);
        buffer_free(&frame);
    }
}

void party_settle(Party *party) {
    party->store.now_ms = party->now_ms;
    while (party->store.waiting_reads && !party->reads_are_stalled) {
        hub_complete_read(party->hub, memory_store_finish_read(&party->store), party->now_ms);
    }
    while (party->store.waiting && !party->disk_is_stalled) {
        Commit *commit = memory_store_finish(&party->store, !party->disk_is_full);
        hub_complete(party->hub, commit, party->now_ms);
    }
    for (int i = 0; i < party->phone_count; i++) {
        read_frames(&party->phones[i]);
    }
}

void party_wait(Party *party, int64_t duration_ms) {
    int64_t until_ms = party->now_ms + duration_ms;
    while (hub_next_wake(party->hub) <= until_ms) {
        int64_t wake_ms = hub_next_wake(party->hub);
        party->now_ms = wake_ms > party->now_ms ? wake_ms : party->now_ms;
        hub_tick(party->hub, party->now_ms);
        party_settle(party);
    }
    party->now_ms = until_ms;
}

void phone_send_text(Phone *phone, const char *text) {
    Party *party = phone->party;
    assert_non_null(phone->link);
    party_settle(party);
    assert_false(link_is_waiting(phone->link));
    hub_receive(party->hub, phone->link, text, strlen(text), party->now_ms);
    party_settle(party);
}

static void send_json(Phone *phone, json_t *message) {
    Buffer text = {0};
    buffer_append_json(&text, message);
    json_decref(message);
    phone_send_text(phone, text.data);
    buffer_free(&text);
}

void phone_send(Phone *phone, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *message = parse_json_list(format, arguments);
    va_end(arguments);
    send_json(phone, message);
}

static void open_link(Phone *phone) {
    Party *party = phone->party;
    phone_disconnect(phone);
    hub_connect(party->hub, party->code, party->account, phone, &phone->link, party->now_ms);
    if (party->store.is_shared) {
        party_settle(party);
    }
}

void phone_connect(Phone *phone) {
    open_link(phone);
    phone_send(phone, "{'type':'hello','token':'%s'}", phone->token.text);
}

void phone_disconnect(Phone *phone) {
    if (phone->link) {
        hub_disconnect(phone->party->hub, phone->link, phone->party->now_ms);
        phone->link = NULL;
        party_settle(phone->party);
    }
}

static Phone *new_phone(Party *party, Token token) {
    Phone *phone = &party->phones[party->phone_count++];
    *phone = (Phone){.party = party, .token = token, .heard = json_array()};
    return phone;
}

Phone *party_add_phone_with(Party *party, const char *fields) {
    Phone *phone = new_phone(party, (Token){0});
    open_link(phone);
    phone_send(phone, "{'type':'hello',%s}", fields);
    return phone;
}

int phone_device(const Phone *phone) {
    return seen_int(phone, "room.device");
}

bool phone_is_at_door(const Phone *phone) {
    return json_is_true(seen(phone, "room.at_door"));
}

Phone *party_add_knocker(Party *party, const char *name) {
    Phone *phone = party_add_phone_with(party, "'token':null");
    if (name) {
        assert_ok(command(phone, "knock", "'name':'%s'", name));
    }
    return phone;
}

Phone *party_add_phone(Party *party) {
    Phone *phone = party_add_knocker(party, NULL);
    if (phone_is_at_door(phone)) {
        assert_ok(command(party_host(party), "admit", "'device':%d", phone_device(phone)));
    }
    return phone;
}

Phone *party_host(Party *party) {
    return &party->phones[0];
}

Party *party_new(const char *game, int players, uint64_t seed) {
    Party *party = allocate(1, sizeof *party);
    party->store = memory_store_new();
    party->seed = seed * 1000;
    network_provide(asset_find(&MODEL_ASSETS, "drawings.bin")->plain);
    lexicon_provide(asset_find(&MODEL_ASSETS, "lexicon.txt")->plain);
    start_hub(party);
    Creation creation = {
        .game = game_index(game), .language = language_find("en"), .done = ignore_creation};
    hub_create_room(party->hub, &creation, party->now_ms);
    party_settle(party);
    party->code = creation.code;
    phone_connect(new_phone(party, creation.token));
    for (int i = 0; i < players; i++) {
        Phone *phone = i == 0 ? party_host(party) : party_add_phone(party);
        assert_ok(command(phone, "sit", "'name':'Player %d'", i + 1));
    }
    return party;
}

static void stop_hub(Party *party) {
    for (int i = 0; i < party->phone_count; i++) {
        if (party->phones[i].link) {
            hub_disconnect(party->hub, party->phones[i].link, party->now_ms);
        }
        party->phones[i].link = NULL;
    }
    hub_free(party->hub);
    memory_store_drop_waiting(&party->store);
}

void party_crash(Party *party) {
    party_crash_for(party, 60000);
}

void party_crash_for(Party *party, int64_t duration_ms) {
    bool was_connected[COUNT_OF(party->phones)] = {false};
    for (int i = 0; i < party->phone_count; i++) {
        was_connected[i] = party->phones[i].link != NULL;
    }
    stop_hub(party);
    start_hub(party);
    party->disk_is_stalled = false;
    party->now_ms += duration_ms;
    for (int i = 0; i < party->phone_count; i++) {
        if (was_connected[i]) {
            phone_connect(&party->phones[i]);
        }
    }
}

void party_free(Party *party) {
    stop_hub(party);
    for (int i = 0; i < party->phone_count; i++) {
        json_decref(party->phones[i].heard);
    }
    memory_store_free(&party->store);
    free(party);
}

// Takes `message` over, and adds the formatted fields to it.
static const json_t *ask(Phone *phone, json_t *message, const char *format, va_list arguments) {
    char object[512];
    snprintf(object, sizeof object, "{%s}", format);
    int id = ++phone->last_id;
    put_int(message, "id", id);
    json_object_update_new(message, parse_json_list(object, arguments));
    size_t first = json_array_size(phone->heard);
    send_json(phone, message);
    for (size_t i = first; i < json_array_size(phone->heard); i++) {
        if (json_integer_value(at(phone->heard, "%zu.id", i)) == id) {
            return json_array_get(phone->heard, i);
        }
    }
    return NULL;
}

const json_t *command(Phone *phone, const char *type, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const json_t *answer = ask(phone, json_pack("{ss}", "type", type), format, arguments);
    va_end(arguments);
    return answer;
}

const json_t *move(Phone *phone, const char *type, const char *format, ...) {
    json_t *message = json_pack("{ss sO* sO*}", "type", type, "seat", seen(phone, "room.mine.0"),
                                "prompt", seen(phone, "game.prompt"));
    va_list arguments;
    va_start(arguments, format);
    const json_t *answer = ask(phone, message, format, arguments);
    va_end(arguments);
    return answer;
}

static bool has_type(const json_t *message, const char *type) {
    return text_equal(as_text(json_object_get(message, "type")), type);
}

const json_t *phone_last(const Phone *phone, const char *type) {
    for (size_t i = json_array_size(phone->heard); i > 0; i--) {
        if (has_type(json_array_get(phone->heard, i - 1), type)) {
            return json_array_get(phone->heard, i - 1);
        }
    }
    return NULL;
}

int phone_count_heard(const Phone *phone, const char *type) {
    int count = 0;
    for (size_t i = 0; i < json_array_size(phone->heard); i++) {
        count += has_type(json_array_get(phone->heard, i), type);
    }
    return count;
}

const json_t *at(const json_t *value, const char *format, ...) {
    char path[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    for (char *rest = path; rest && value;) {
        const char *step = strsep(&rest, ".");
        value = json_is_array(value) ? json_array_get(value, strtoul(step, NULL, 10))
                                     : json_object_get(value, step);
    }
    return value;
}

int as_int(const json_t *value) {
    assert_true(json_is_integer(value));
    return (int)json_integer_value(value);
}

const char *as_text(const json_t *value) {
    assert_true(json_is_string(value));
    return json_is_string(value) ? json_string_value(value) : "";
}

const char *outcome_of(const json_t *answer) {
    if (!answer) {
        return "no answer";
    }
    return has_type(answer, "ok") ? "ok" : as_text(at(answer, "reason"));
}
