#include "room/door.h"

#include "base/memory.h"

static const Rate DEVICE_ASKING = {ASKINGS_PER_MINUTE, 60000, ASKING_BURST};
static const Rate ROOM_ASKING = {ROOM_ASKINGS_PER_MINUTE, 60000, ROOM_ASKING_BURST};

static bool stands(const Room *room, int device, Standing standing) {
    return device != NONE && room->devices[device].standing == standing;
}

static bool is_hosts_tv(const Room *room, Arrival arrival) {
    return arrival.twin == room->host_device;
}

static int count_others_at_door(const Room *room, int device, const RoomContext *context) {
    int count = 0;
    for (int i = 0; i < room->device_count; i++) {
        count += i != device && stands(room, i, STANDING_AT_DOOR) && context->connected[i];
    }
    return count;
}

Refusal door_check(const Room *room, Arrival arrival, const RoomContext *context) {
    if (arrival.rescues) {
        return ACCEPTED;
    }
    bool is_player = arrival.device != NONE && room_is_player(room, arrival.device);
    if (stands(room, arrival.device, STANDING_REMOVED) ||
        (stands(room, arrival.twin, STANDING_REMOVED) && !is_player)) {
        return REFUSED_KICKED;
    }
    bool is_outside = arrival.device == NONE || stands(room, arrival.device, STANDING_AT_DOOR);
    bool has_to_wait = is_outside && room->options.locked && !is_hosts_tv(room, arrival);
    bool is_crowded = count_others_at_door(room, arrival.device, context) >= MAX_AT_DOOR;
    return has_to_wait && is_crowded ? REFUSED_DOOR_FULL : ACCEPTED;
}

static bool has_lent(const Roster *roster, int device) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].lender == device) {
            return true;
        }
    }
    return false;
}

// What is lost if the room forgets a device, from least to most.
typedef enum {
    LOSS_NONE,
    LOSS_OF_WATCHER,
    LOSS_OF_CALLER,
    LOSS_OF_REMOVAL,
    LOSS_OF_PLAYER,
} Loss;

static Loss loss_of(const Room *room, int device, const RoomContext *context) {
    if (context->connected[device] || device == room->first_host || room_is_player(room, device) ||
        has_lent(&room->roster, device) || has_lent(&room->bench, device)) {
        return LOSS_OF_PLAYER;
    }
    if (device_is_inside(&room->devices[device])) {
        return device_may_call(&room->devices[device]) ? LOSS_OF_CALLER : LOSS_OF_WATCHER;
    }
    // A lock keeps out a removed device that is forgotten.
    bool is_kept_out = room->options.locked || stands(room, device, STANDING_AT_DOOR);
    return is_kept_out ? LOSS_NONE : LOSS_OF_REMOVAL;
}

// The newest goes first, so that a flood of new devices pushes out its own kind.
static int find_forgettable(const Room *room, const RoomContext *context) {
    int found = NONE;
    Loss least = LOSS_OF_PLAYER;
    for (int i = room->device_count - 1; i >= 0; i--) {
        Loss loss = loss_of(room, i, context);
        if (loss < least) {
            found = i;
            least = loss;
        }
    }
    return found;
}

static void part_from_twin(Room *room, int device) {
    int twin = room->devices[device].twin;
    if (twin != NONE) {
        room->devices[twin].twin = NONE;
    }
}

int door_add_device(Room *room, const Token *token, const RoomContext *context) {
    int device = room->device_count;
    if (device < MAX_DEVICES) {
        room->devices = reallocate(room->devices, ++room->device_count, sizeof(Device));
    } else {
        device = find_forgettable(room, context);
        if (device == NONE) {
            return NONE;
        }
        part_from_twin(room, device);
        device_free(&room->devices[device]);
    }
    room->devices[device] = device_new(token, STANDING_AT_DOOR);
    return device;
}

static bool pair_up(Room *room, int device, int twin) {
    if (twin == NONE || twin == device || room->devices[device].twin == twin) {
        return false;
    }
    part_from_twin(room, device);
    part_from_twin(room, twin);
    room->devices[device].twin = twin;
    room->devices[twin].twin = device;
    return true;
}

bool door_receive(Room *room, Arrival arrival) {
    bool has_paired = pair_up(room, arrival.device, arrival.twin);
    bool comes_in = stands(room, arrival.device, STANDING_AT_DOOR) &&
                    (!room->options.locked || is_hosts_tv(room, arrival));
    if (comes_in) {
        room->devices[arrival.device].standing = STANDING_MEMBER;
    }
    if (comes_in && is_hosts_tv(room, arrival)) {
        door_open_call(room, room->host_device, arrival.device);
    }
    return has_paired || comes_in;
}

void door_set_lock(Room *room, bool locked, const RoomContext *context) {
    room->options.locked = locked;
    room->stays_open = !locked;
    for (int i = 0; i < room->device_count && !locked; i++) {
        if (stands(room, i, STANDING_AT_DOOR) && context->connected[i]) {
            room->devices[i].standing = STANDING_MEMBER;
        }
    }
}

void door_lock_for_game(Room *room) {
    room->options.locked = !room->stays_open;
}

void door_lock_for_call(Room *room, int host) {
    room->options.locked = true;
    room->stays_open = false;
    for (int i = 0; i < room->device_count; i++) {
        if (room_is_player(room, i)) {
            door_open_call(room, host, i);
        }
    }
}

void door_open_call(Room *room, int opener, int device) {
    CallAccess given = opener == room->first_host ? CALL_ALLOWED : CALL_FOR_NOW;
    if (device_may_call(&room->devices[opener]) && room->devices[device].call < given) {
        room->devices[device].call = given;
    }
}

Refusal door_count_asking(Room *room, int device, const RoomContext *context) {
    Device *asker = &room->devices[device];
    asker->asked_at_ms = context->now_ms;
    bool is_allowed = rate_take(&asker->asking, DEVICE_ASKING, context->now_ms) &&
                      rate_take(&room->asking, ROOM_ASKING, context->now_ms);
    return is_allowed ? ACCEPTED : REFUSED_TOO_FAST;
}
