#include "hub/input/hello.h"

#include "base/text.h"
#include "hub/live/replies.h"
#include "hub/live/tickets.h"
#include "hub/state/link.h"
#include "room/door.h"
#include "room/host.h"
#include "room/takeover.h"

enum {
    PROTOCOL_VERSION = 1
};

static void adopt_meters(Link *link, int device) {
    const Link *earlier = link_of_device(link->open, device);
    const Meters *kept = link->open->kept_meters;
    link->meters = earlier ? earlier->meters : kept ? kept[device] : (Meters){0};
}

static int device_of(const Room *room, const char *token) {
    return token ? room_find_device(room, token) : NONE;
}

int hello_device(const Room *room, const json_t *message) {
    return device_of(room, json_string_value(json_object_get(message, "token")));
}

static void welcome(Link *link, int device, const char *token) {
    OpenRoom *open = link->open;
    Link *earlier = link_of_device(open, device);
    if (earlier) {
        link_close(earlier, REFUSED_REPLACED);
    }
    adopt_meters(link, device);
    link->device = device;
    text_copy(link->token.text, sizeof link->token.text, token);
    link->status = LINK_OPEN;
    link_wake(link);

    json_t *welcome = json_object();
    put_text(welcome, "type", "welcome");
    put_int(welcome, "protocol", PROTOCOL_VERSION);
    put_text(welcome, "token", token);
    put_int(welcome, "last_id", device_last_id(&open_room_latest(open)->room->devices[device]));
    replies_add(link, welcome);
}

// Returns whether the room has changed.
static bool receive(Room *room, Arrival arrival, const RoomContext *context) {
    bool has_changed = door_receive(room, arrival);
    if (arrival.rescues) {
        takeover_rescue(room, arrival.device, context);
    }
    bool is_awaited = takeover_awaits(room, arrival.device);
    if (is_awaited) {
        takeover_welcome_back(room, arrival.device, context);
    }
    return has_changed || arrival.rescues || is_awaited;
}

// A known device that changes nothing needs no commit, so it gets in while the disk is full.
static Refusal arrive(Link *link, Arrival arrival, const char *token) {
    OpenRoom *open = link->open;
    Room *changed = room_copy(open_room_latest(open)->room);
    RoomContext context = open_room_context(open, changed);
    Refusal refusal = door_check(changed, arrival, &context);
    bool is_new = arrival.device == NONE;
    Token fresh = {0};
    if (!refusal && is_new) {
        fresh = token_draw(context.random);
        arrival.device = door_add_device(changed, &fresh, &context);
        refusal = arrival.device == NONE ? REFUSED_ROOM_FULL : ACCEPTED;
    }
    if (!refusal && (receive(changed, arrival, &context) || is_new)) {
        open_room_accept(open, changed);
    } else {
        room_free(changed);
    }
    if (!refusal) {
        welcome(link, arrival.device, is_new ? fresh.text : token);
    }
    return refusal;
}

static bool is_optional_text(const json_t *value) {
    return !value || json_is_string(value) || json_is_null(value);
}

void hello_receive(Link *link, const json_t *message) {
    const json_t *token = json_object_get(message, "token");
    const json_t *ticket = json_object_get(message, "ticket");
    const json_t *rescue = json_object_get(message, "rescue");
    const json_t *beside = json_object_get(message, "beside");
    if (!is_optional_text(token) || !is_optional_text(ticket) || !is_optional_text(rescue) ||
        !is_optional_text(beside)) {
        link_complain(link, REFUSED_BAD_FIELD);
        return;
    }
    bool rescues = json_is_string(rescue) && host_is_rescue_code(open_room_latest(link->open)->room,
                                                                 json_string_value(rescue));
    if (json_is_string(rescue) && !rescues) {
        link_complain(link, REFUSED_BAD_RESCUE);
    }
    Token carried;
    bool is_carried =
        json_is_string(ticket) && tickets_redeem(link->open, json_string_value(ticket), &carried);
    if (json_is_string(ticket) && !is_carried) {
        link_complain(link, REFUSED_BAD_TICKET);
    }
    const Room *room = open_room_latest(link->open)->room;
    const char *own = is_carried ? carried.text : json_string_value(token);
    Arrival arrival = {device_of(room, own), device_of(room, json_string_value(beside)), rescues};
    Refusal refusal = arrive(link, arrival, own);
    if (refusal) {
        link_close(link, refusal);
    }
}
