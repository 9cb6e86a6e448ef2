#include "hub/input/messages.h"

#include "base/text.h"
#include "hub/input/commands.h"
#include "hub/input/hello.h"
#include "hub/input/queries.h"
#include "hub/live/call.h"
#include "hub/live/cheers.h"
#include "hub/live/turn_ink.h"
#include "hub/state/link.h"

static const Rate COMMAND_RATE = {COMMANDS_PER_SECOND, 1000, COMMAND_BURST};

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
    } else if (text_equal(type, "cheer")) {
        cheers_receive(link, message);
    } else if (queries_answer(link, type, message)) {
        return;
    } else if (id == NONE) {
        link_complain(link, REFUSED_BAD_MESSAGE);
    } else {
        commands_receive(link, id, message);
    }
}

void messages_receive(Link *link, const char *text, size_t size) {
    bool is_modest = json_text_is_modest(text, size);
    json_t *message = is_modest ? json_loadb(text, size, 0, NULL) : NULL;
    if (message) {
        route(link, message);
        json_decref(message);
        return;
    }
    int64_t id = is_modest ? salvage_id(text, size) : NONE;
    if (is_within_rate(link, id)) {
        refuse(link, id, REFUSED_BAD_MESSAGE);
    }
}
