// Leaving a seat, and the host's removal of seats and devices.
#include "room/bench.h"
#include "room/handlers.h"
#include "room/takeover.h"

static void remove_seat(Command *command, int number) {
    Room *room = command->room;
    Seat seat = roster_take(&room->roster, number);
    if (!seat_is_computer(&seat)) {
        device_note_seat(&room->devices[seat.device], &seat);
    }
    takeover_drop_claims(room, number);
    if (room->phase == ROOM_PLAYING) {
        follow_roster(command, number, NONE);
    }
}

// A borrowed seat goes back to its device, and a pupil's to the teacher's. Otherwise whoever had
// got hold of a seat could rid the room of its player.
static void release_seat(Command *command, int number) {
    Room *room = command->room;
    const Seat *seat = roster_find(&room->roster, number);
    if (seat->lender != NONE) {
        takeover_give_back(room, number, command->context);
    } else if (seat->is_pupil) {
        device_note_seat(&room->devices[seat->device], seat);
        takeover_one_seat(room, number, room->host_device, command->context);
    } else {
        remove_seat(command, number);
    }
}

Refusal handle_leave(Command *command) {
    const Seat *seat = named_seat(command);
    if (!seat || seat->device != command->device) {
        return REFUSED_NOT_YOUR_SEAT;
    }
    (command->by_host ? remove_seat : release_seat)(command, seat->number);
    return ACCEPTED;
}

static void forget_loans(Roster *roster, int lender) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].lender == lender) {
            roster->seats[i].lender = NONE;
        }
    }
}

static void shut_out(Room *room, int device) {
    room->devices[device].standing = STANDING_REMOVED;
    room->devices[device].call = CALL_UNDECIDED;
    room->devices[device].claim = NONE;
    forget_loans(&room->roster, device);
    forget_loans(&room->bench, device);
    bench_remove_device(room, device);
}

static bool is_a_host(const Room *room, int device) {
    return device == room->host_device || device == room->first_host;
}

// The same browser's other page goes too, or it would be a way back in.
void remove_device(Command *command, int device) {
    Room *room = command->room;
    int twin = room->devices[device].twin;
    bool takes_twin = twin != NONE && !is_a_host(room, twin) && !room_is_player(room, twin) &&
                      (command->by_host || !device_is_inside(&room->devices[twin]));
    shut_out(room, device);
    if (takes_twin) {
        shut_out(room, twin);
    }
}

// For a device that has lost its seats.
static void send_away(Command *command, int device, bool stays) {
    if (stays) {
        command->room->devices[device].call = CALL_UNDECIDED;
    } else {
        remove_device(command, device);
    }
}

static Refusal kick_device(Command *command, bool stays) {
    Room *room = command->room;
    int device = named_device(command);
    if (is_a_host(room, device)) {
        return REFUSED_NOT_NOW;
    }
    SeatSet seats = roster_of_device(&room->roster, device);
    for (int i = 0; i < seats.count; i++) {
        release_seat(command, seats.numbers[i]);
    }
    send_away(command, device, stays);
    return ACCEPTED;
}

static Refusal kick_seat(Command *command, bool stays) {
    Room *room = command->room;
    const Seat *seat = named_seat(command);
    if (!seat) {
        return REFUSED_NO_SUCH_SEAT;
    }
    int device = seat->device;
    if (stays && bench_takes(room, seat)) {
        takeover_drop_claims(room, seat->number);
        bench_add(room, seat->number);
        return ACCEPTED;
    }
    remove_seat(command, seat->number);
    if (device != NONE && !is_a_host(room, device) && !room_is_player(room, device)) {
        send_away(command, device, stays);
    }
    return ACCEPTED;
}

Refusal handle_kick(Command *command) {
    Fields *fields = &command->fields;
    bool stays = fields_bool_or(fields, "stay", false);
    bool names_device = fields_has(fields, "device") && !fields_has(fields, "seat");
    return (names_device ? kick_device : kick_seat)(command, stays);
}

static void let_back(Room *room, int device) {
    if (device != NONE && room->devices[device].standing == STANDING_REMOVED) {
        room->devices[device].standing = STANDING_MEMBER;
    }
}

Refusal handle_unban(Command *command) {
    int device = named_device(command);
    let_back(command->room, device);
    let_back(command->room, command->room->devices[device].twin);
    return ACCEPTED;
}
