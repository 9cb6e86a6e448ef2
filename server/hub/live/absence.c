#include "hub/live/absence.h"

#include "room/takeover.h"

typedef void Change(Room *room, int device, const RoomContext *context);

static void apply(OpenRoom *open, Change *change, int device) {
    Room *changed = room_copy(open_room_latest(open)->room);
    RoomContext context = open_room_context(open, changed);
    change(changed, device, &context);
    open_room_accept(open, changed);
}

// Each change notes the time while a player is there, so the last one's leaving must be a change.
static void note_attendance(OpenRoom *open) {
    const Room *room = open_room_latest(open)->room;
    bool is_attended = false;
    for (int device = 0; device < room->device_count && !is_attended; device++) {
        is_attended = open->presence.connected[device] && room_is_player(room, device);
    }
    if (open->presence.is_attended && !is_attended) {
        open_room_touch(open);
    }
    open->presence.is_attended = is_attended;
}

// After that, a name alone no longer brings anyone in.
static bool was_attended_lately(const OpenRoom *open, const Room *room) {
    int64_t alone_ms = open_room_unix_ms(open) - room->attended_at_ms;
    return open->presence.is_attended || alone_ms <= DOOR_OPENS_WITHIN_MS + DOOR_OPENS_AFTER_MS;
}

static int first_in_line(OpenRoom *open) {
    const Room *room = open_room_latest(open)->room;
    RoomContext context = open_room_context(open, room);
    bool may_open = !context.connected[context.acting_host] && was_attended_lately(open, room) &&
                    open->presence.opener_gone_at_ms != NO_DEADLINE;
    return may_open ? takeover_first_in_line(room, &context) : NONE;
}

int64_t absence_door_opens_at(OpenRoom *open) {
    int device = first_in_line(open);
    if (device == NONE) {
        return NO_DEADLINE;
    }
    int64_t asked_at_ms = open_room_latest(open)->room->devices[device].asked_at_ms;
    int64_t gone_at_ms = open->presence.opener_gone_at_ms;
    return (asked_at_ms > gone_at_ms ? asked_at_ms : gone_at_ms) + DOOR_OPENS_AFTER_MS;
}

// A phone that has only slept speaks again on its old link, with no hello.
static void welcome_back_sleeper(OpenRoom *open) {
    const Room *room = open_room_latest(open)->room;
    RoomContext context = open_room_context(open, room);
    int device = takeover_find_returned(room, &context);
    if (device != NONE) {
        apply(open, takeover_welcome_back, device);
    }
}

void absence_act(OpenRoom *open) {
    note_attendance(open);
    welcome_back_sleeper(open);
    if (absence_door_opens_at(open) <= open->hub->now_ms) {
        apply(open, takeover_unanswered, first_in_line(open));
    }
}
