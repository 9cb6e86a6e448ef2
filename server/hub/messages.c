#include "hub/messages.h"

#include "base/text.h"
#include "hub/budget.h"
#include "hub/call.h"
#include "hub/commands.h"
#include "hub/hello.h"
#include "hub/link.h"
#include "hub/queries.h"
#include "hub/turn_ink.h"

static const Rate COMMAND_RATE = {COMMANDS_PER_SECOND, 1000, COMMAND_BURST};

enum {
    DEAF_AFTER_MS = 1000,
    // Parsing a long list's message and reading the list would together hold the loop too long.
    BREAK_AFTER_PARSING_MS = 10,
};

// A message with a huge number or a NUL in it is refused, but its id can still be read.
static int64_t salvage_id(const char *text, size_t size) {
    json_t *message = json_loadb(text, size, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, NULL);
    double id = json_real_value(json_object_get(message, "id"));
    json_decref(message);
    return id >= 1 && id <= (double)MAX_SAFE_INTEGER ? (int64_t)id : NONE;
}

static int64_t read_id(const json_t *message) {
    Fields fields = fields_of(message);
    int64_t id = fields_count(&fields, "id");
    return fields_ok(&fields) ? id : NONE;
}

static void refuse(Link *link, int64_t id, Refusal refusal) {
    if (id == NONE) {
        link_complain(link, refusal);
    } else {
        commands_refuse(link, id, refusal);
    }
}

static bool is_within_rate(Link *link, int64_t id) {
    if (rate_take(&link->meters.commands, COMMAND_RATE, link->open->hub->now_ms)) {
        return true;
    }
    refuse(link, id, REFUSED_TOO_FAST);
    link_count_flood(link);
    return false;
}

static const char *type_of(const json_t *message) {
    return json_string_value(json_object_get(message, "type"));
}

static bool is_let_in(const Link *link) {
    return link->device != NONE &&
           open_room_latest(link->open)->room->devices[link->device].standing != STANDING_AT_DOOR;
}

// Ink and signals have no answers, and rates of their own.
static bool is_stream(const Link *link, const char *type) {
    return is_let_in(link) && (text_equal(type, "ink") || text_equal(type, "call_signal"));
}

static void route(Link *link, const json_t *message) {
    const char *type = type_of(message);
    if (is_stream(link, type)) {
        link_complain_once(
            link, (text_equal(type, "ink") ? turn_ink_receive : call_pass_signal)(link, message));
        return;
    }
    int64_t id = read_id(message);
    if (!is_within_rate(link, id)) {
        return;
    }
    bool is_hello = text_equal(type, "hello");
    if (!type) {
        refuse(link, id, REFUSED_BAD_MESSAGE);
    } else if (is_hello != (link->device == NONE)) {
        refuse(link, id, REFUSED_HELLO_FIRST);
    } else if (is_hello) {
        hello_receive(link, message);
    } else if (!is_let_in(link) && !text_equal(type, "ping") && !text_equal(type, "knock")) {
        refuse(link, id, REFUSED_AT_DOOR);
    } else if (queries_answer(link, type, message)) {
        return;
    } else if (id == NONE) {
        link_complain(link, REFUSED_BAD_MESSAGE);
    } else {
        commands_receive(link, id, message);
    }
}

// What acting on a message costs, beyond reading it.
static int64_t cost_of(const Link *link, const json_t *message) {
    const char *type = type_of(message);
    const Room *room = open_room_latest(link->open)->room;
    int64_t terms = room->listed_terms ? (int64_t)room->listed_terms->list.count : 0;
    int64_t ink_replay = (link->open->ink.log.point_count + link->open->ink.log.count * 8) / 20;
    if (link->device == NONE || text_equal(type, "get_ink")) {
        return COST_OF_HELLO + ink_replay;
    }
    if (text_equal(type, "set_terms")) {
        return COST_OF_COMMAND +
               cost_of_list((int64_t)json_string_length(json_object_get(message, "data")));
    }
    if (text_equal(type, "clue") || text_equal(type, "guess")) {
        return COST_OF_COMMAND +
               cost_of_judging((int64_t)json_string_length(json_object_get(message, "text")));
    }
    bool goes_through_list = text_equal(type, "get_terms") || text_equal(type, "add_term") ||
                             text_equal(type, "remove_term") ||
                             text_equal(type, "clear_guest_terms");
    bool is_light = is_stream(link, type) || text_equal(type, "ping");
    return (is_light ? 0 : COST_OF_COMMAND) + (goes_through_list ? terms * COST_OF_LISTED_TERM : 0);
}

// Returns how long the message has to wait before it is paid up to `level`.
static int64_t pay(Link *link, Paid level, int64_t cost_us) {
    if (link->paid >= level || cost_us == 0) {
        return 0;
    }
    int64_t wait_ms = budget_queue_work(link, cost_us);
    link->paid = wait_ms <= LONGEST_WAIT_MS ? level : link->paid;
    return wait_ms;
}

static int64_t pay_and_route(Link *link, const json_t *message) {
    if (link->device == NONE && link->paid < PAID_ALL) {
        hello_recognise(link, message);
    }
    int64_t cost_us = cost_of(link, message);
    int64_t overdrawn_ms = link->paid < PAID_ALL && cost_us > 0 ? budget_device_wait_ms(link) : 0;
    if (overdrawn_ms > 0 && link->device != NONE) {
        refuse(link, read_id(message), REFUSED_TOO_FAST);
        link_count_flood(link);
        return 0;
    }
    int64_t wait_ms = overdrawn_ms > 0 ? overdrawn_ms : pay(link, PAID_ALL, cost_us);
    if (wait_ms == 0) {
        route(link, message);
    }
    return wait_ms;
}

static int64_t pay_for_reading(Link *link, size_t size) {
    // The hello that says whose budget to charge comes with the connection.
    if (link->paid > PAID_NOTHING || (!link->has_spoken && size <= HELLO_BYTES)) {
        return 0;
    }
    // A device that goes on while it is refused is no longer even read.
    int64_t overdrawn_ms = budget_device_wait_ms(link);
    int64_t cost_us = COST_OF_MESSAGE + (int64_t)size / BYTES_PARSED_PER_US;
    return overdrawn_ms > DEAF_AFTER_MS ? overdrawn_ms - DEAF_AFTER_MS
                                        : pay(link, PAID_READING, cost_us);
}

static int64_t route_parsed(Link *link) {
    json_t *message = link->parsed;
    link->parsed = NULL;
    int64_t wait_ms = pay_and_route(link, message);
    if (wait_ms > 0) {
        link->parsed = message;
    } else {
        json_decref(message);
    }
    return wait_ms;
}

static int64_t parse_and_route(Link *link, const char *text, size_t size) {
    bool is_modest = json_text_is_modest(text, size);
    json_t *message = is_modest ? json_loadb(text, size, 0, NULL) : NULL;
    if (!message) {
        int64_t id = is_modest ? salvage_id(text, size) : NONE;
        if (is_within_rate(link, id)) {
            refuse(link, id, REFUSED_BAD_MESSAGE);
        }
        return 0;
    }
    if (size > MAX_MESSAGE_BYTES && link->account) {
        link->parsed = message;
        return BREAK_AFTER_PARSING_MS;
    }
    int64_t wait_ms = pay_and_route(link, message);
    json_decref(message);
    return wait_ms;
}

int64_t messages_receive(Link *link, const char *text, size_t size) {
    int64_t wait_ms = pay_for_reading(link, size);
    if (wait_ms > 0) {
        return wait_ms;
    }
    if (link->parsed) {
        wait_ms = route_parsed(link);
    } else {
        wait_ms = parse_and_route(link, text, size);
    }
    if (wait_ms == 0) {
        link->paid = PAID_NOTHING;
        link->has_spoken = true;
    }
    return wait_ms;
}
