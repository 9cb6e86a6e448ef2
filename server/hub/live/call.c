#include "hub/live/call.h"

#include "hub/state/link.h"
#include "room/play.h"

static const Rate SIGNAL_RATE = {CALL_SIGNALS_PER_SECOND, 1000, CALL_SIGNAL_BURST};

// What decides who sends, and how the others treat it.
typedef struct {
    bool is_mesh;
    Spotlight spotlight;
    // The device of the seat in the spotlight, and the one that sends when there is no mesh.
    int performer;
    int sole_sender;
} Roles;

static bool has_joined(const Link *link) {
    return link->device != NONE && link->call.number > 0;
}

static bool is_member(const Link *link) {
    return link->is_inside && has_joined(link);
}

static bool may_call(const Room *room, int device) {
    return device < room->device_count && device_may_call(&room->devices[device]);
}

static int count_joined(const OpenRoom *open) {
    int count = 0;
    for (const Link *link = open->links; link; link = link->next) {
        count += has_joined(link);
    }
    return count;
}

static Roles roles_of(OpenRoom *open) {
    const Room *room = open->committed.room;
    Spotlight spotlight = room_spotlight(room);
    const Seat *seat = roster_find(&room->roster, spotlight.seat);
    int performer = seat ? seat->device : NONE;
    return (Roles){
        .is_mesh = count_joined(open) <= MAX_MESH_DEVICES,
        .spotlight = spotlight,
        .performer = performer,
        // Without a performer, a large group would have no voice at all.
        .sole_sender = performer == NONE ? open_room_context(open, room).acting_host : performer,
    };
}

static bool sends(const Roles *roles, const Link *link) {
    return roles->is_mesh || link->device == roles->sole_sender;
}

static void send_joined(Link *link) {
    const IceSource *ice = &link->open->hub->setup.ice;
    json_t *joined = json_object();
    put_text(joined, "type", "call_joined");
    put_int(joined, "member", link->call.number);
    put_json(joined, "configuration", ice->describe ? ice->describe(ice->options) : json_object());
    link_send(link, joined);
}

Refusal call_join(Link *link, const json_t *message) {
    OpenRoom *open = link->open;
    Fields fields = fields_of(message);
    bool microphone = fields_bool_or(&fields, "microphone", false);
    bool camera = fields_bool_or(&fields, "camera", false);
    if (!fields_ok(&fields)) {
        return REFUSED_BAD_FIELD;
    }
    const Room *room = open_room_latest(open)->room;
    if (!room->options.remote) {
        return REFUSED_NO_CALL;
    }
    if (room->devices[link->device].call == CALL_DECLINED) {
        return REFUSED_CALL_DECLINED;
    }
    bool was_waiting = link->call.is_waiting;
    link->call.is_waiting =
        !may_call(open->committed.room, link->device) && !may_call(room, link->device);
    open->views_are_stale |= link->call.is_waiting != was_waiting;
    if (link->call.is_waiting) {
        return REFUSED_NOT_ADMITTED;
    }
    open->views_are_stale |=
        !has_joined(link) || link->call.microphone != microphone || link->call.camera != camera;
    if (!has_joined(link)) {
        if (count_joined(open) >= MAX_CALL_DEVICES) {
            return REFUSED_CALL_FULL;
        }
        link->call.number = ++open->last_call_member;
    }
    link->call.microphone = microphone;
    link->call.camera = camera;
    send_joined(link);
    return ACCEPTED;
}

Refusal call_leave(Link *link, const json_t *message) {
    (void)message;
    link->open->views_are_stale |= has_joined(link) || link->call.is_waiting;
    link->call = (CallMember){0};
    return ACCEPTED;
}

static Link *find_member(const OpenRoom *open, int64_t number) {
    Link *link = open->links;
    while (link && !(is_member(link) && link->call.number == number)) {
        link = link->next;
    }
    return link;
}

static bool may_signal(const Link *sender, const Link *receiver) {
    Roles roles = roles_of(sender->open);
    return receiver != sender && (sends(&roles, sender) || sends(&roles, receiver));
}

// A signal may cross its receiver's leaving, so one that can't be delivered is no error.
Refusal call_pass_signal(Link *link, const json_t *message) {
    if (!rate_take(&link->meters.signals, SIGNAL_RATE, link->open->hub->now_ms)) {
        return REFUSED_TOO_FAST;
    }
    Fields fields = fields_of(message);
    int64_t to = fields_count(&fields, "to");
    json_t *data = json_object_get(message, "data");
    if (!fields_ok(&fields) || !json_is_object(data)) {
        return REFUSED_BAD_FIELD;
    }
    if (!is_member(link)) {
        return REFUSED_NOT_IN_CALL;
    }
    Link *receiver = find_member(link->open, to);
    // A full queue would cost the receiver its connection, and so its game.
    if (receiver && may_signal(link, receiver) && receiver->outbox.size < MAX_SIGNAL_QUEUE_BYTES) {
        link_send(receiver, json_pack("{ss sI sO}", "type", "call_signal", "from",
                                      (json_int_t)link->call.number, "data", data));
    }
    return ACCEPTED;
}

static bool may_stay(const Room *room, const Link *link) {
    return room->options.remote && may_call(room, link->device);
}

void call_follow_room(OpenRoom *open) {
    for (Link *link = open->links; link; link = link->next) {
        if (has_joined(link) && !may_stay(open->committed.room, link) &&
            !may_stay(open_room_latest(open)->room, link)) {
            link->call = (CallMember){0};
            open->views_are_stale = true;
        }
    }
}

static json_t *member_view(const Link *link, const Roles *roles) {
    bool performs = link->device == roles->performer;
    json_t *member = json_object();
    put_int(member, "member", link->call.number);
    put_int(member, "device", link->device);
    put_bool(member, "microphone", link->call.microphone);
    put_bool(member, "camera", link->call.camera);
    put_bool(member, "sends", sends(roles, link));
    put_bool(member, "silenced", performs && roles->spotlight.silenced);
    put_bool(member, "hidden", performs && roles->spotlight.hidden);
    put_bool(member, "featured", performs && roles->spotlight.featured);
    return member;
}

json_t *call_view(OpenRoom *open) {
    if (!open->committed.room->options.remote) {
        return NULL;
    }
    Roles roles = roles_of(open);
    json_t *call = json_object();
    put_bool(call, "mesh", roles.is_mesh);
    json_t *members = put_array(call, "members");
    json_t *waiting = put_array(call, "waiting");
    for (const Link *link = open->links; link; link = link->next) {
        if (link->is_inside && link->call.is_waiting &&
            open->committed.room->devices[link->device].call == CALL_UNDECIDED) {
            json_array_append_new(waiting, json_integer(link->device));
        }
        if (is_member(link)) {
            // The newest link comes first, and the oldest member should.
            json_array_insert_new(members, 0, member_view(link, &roles));
        }
    }
    return call;
}
