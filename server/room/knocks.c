// Asking to come in or for a seat, and the answers.
#include "room/door.h"
#include "room/handlers.h"
#include "room/takeover.h"

Refusal handle_knock(Command *command) {
    Device *device = &command->room->devices[command->device];
    if (device->standing != STANDING_AT_DOOR) {
        return REFUSED_NOT_NOW;
    }
    Refusal refusal = read_name(command, device->name);
    return refusal ? refusal : door_count_asking(command->room, command->device, command->context);
}

Refusal handle_claim(Command *command) {
    Room *room = command->room;
    int number = fields_index(&command->fields, "seat", MAX_SERIAL);
    room->devices[command->device].claim = number;
    if (number == NONE) {
        return ACCEPTED;
    }
    const Seat *seat = roster_find(&room->roster, number);
    Refusal refusal = check_person(seat);
    if (!refusal && seat->device == command->device) {
        return REFUSED_NOT_NOW;
    }
    return refusal ? refusal : door_count_asking(room, command->device, command->context);
}

// The host's own device is not lost, so it gives up just that seat, as a teacher's does to a pupil.
static void give_seat(Command *command, const Seat *seat, int device) {
    if (seat->device == command->device) {
        takeover_one_seat(command->room, seat->number, device, command->context);
    } else {
        takeover_all_seats(command->room, seat->device, device, TAKEOVER_FOR_GOOD,
                           command->context);
    }
}

static Refusal open_as_host(Command *command, int device, const Seat *seat) {
    Room *room = command->room;
    if (device != command->device) {
        room->devices[device].standing = STANDING_MEMBER;
        door_open_call(room, command->device, device);
    }
    if (seat && seat->device != device) {
        give_seat(command, seat, device);
    }
    return ACCEPTED;
}

// The new device gets only the place in the call that the lost one had, and only from a stand-in
// who isn't shut out of it.
static void lend_seats(Command *command, int lost, int device) {
    Room *room = command->room;
    if (device_may_call(&room->devices[lost]) && room->devices[device].call < CALL_FOR_NOW &&
        (!room->options.remote || device_may_call(&room->devices[command->device]))) {
        room->devices[device].call = CALL_FOR_NOW;
    }
    takeover_all_seats(room, lost, device, TAKEOVER_ON_LOAN, command->context);
}

static Refusal open_as_stand_in(Command *command, int device, const Seat *seat) {
    Device *guest = &command->room->devices[device];
    if (!seat) {
        bool is_at_door = guest->standing == STANDING_AT_DOOR;
        guest->standing = STANDING_MEMBER;
        return is_at_door ? ACCEPTED : REFUSED_HOST_ONLY;
    }
    if (device == command->device) {
        return REFUSED_OWN_CLAIM;
    }
    if (seat->device == device || !room_is_away(command->context, seat->device)) {
        return REFUSED_STILL_HERE;
    }
    lend_seats(command, seat->device, device);
    return ACCEPTED;
}

// `seat` may be NULL.
static Refusal open_for(Command *command, int device, const Seat *seat) {
    if (command->room->devices[device].standing == STANDING_REMOVED) {
        return REFUSED_NOT_NOW;
    }
    return (command->by_host ? open_as_host : open_as_stand_in)(command, device, seat);
}

Refusal handle_admit(Command *command) {
    int device = named_device(command);
    int number = fields_index_or_none(&command->fields, "seat", MAX_SERIAL);
    if (number == NONE) {
        return open_for(command, device, NULL);
    }
    const Seat *seat = roster_find(&command->room->roster, number);
    seat = seat ? seat : roster_find(&command->room->bench, number);
    Refusal refusal = check_person(seat);
    return refusal ? refusal : open_for(command, device, seat);
}

Refusal handle_answer_claim(Command *command) {
    Room *room = command->room;
    int device = named_device(command);
    bool approves = fields_bool(&command->fields, "approve");
    const Seat *seat = roster_find(&room->roster, room->devices[device].claim);
    if (check_person(seat)) {
        return REFUSED_NOT_NOW;
    }
    room->devices[device].claim = NONE;
    return approves ? open_for(command, device, seat) : ACCEPTED;
}

// At the door a "no" is a removal. Inside, it is for the call.
Refusal handle_decline(Command *command) {
    int number = named_device(command);
    Device *device = &command->room->devices[number];
    if (device->standing == STANDING_AT_DOOR) {
        remove_device(command, number);
        return ACCEPTED;
    }
    if (!command->by_host) {
        return REFUSED_HOST_ONLY;
    }
    device->call = CALL_DECLINED;
    return number == command->device || number == command->room->first_host ? REFUSED_NOT_NOW
                                                                            : ACCEPTED;
}
