#include "room/host.h"

#include <stdio.h>

#include "room/door.h"
#include "room/handlers.h"
#include "words/grammar.h"

bool host_is_teacher(const Room *room) {
    int seats = roster_of_device(&room->roster, room->host_device).count +
                roster_of_device(&room->bench, room->host_device).count;
    // More than a family's tablet holds are a class, even if nobody has called them pupils.
    return seats == 0 || seats > MAX_SEATS_PER_GUEST || roster_has_pupils(&room->roster);
}

bool host_may_be_stood_in_by(const Room *room, int device) {
    for (int i = 0; i < room->roster.count; i++) {
        const Seat *seat = &room->roster.seats[i];
        if (seat->device == device && seat->lender == NONE && !seat->is_new_to_host) {
            return !host_is_teacher(room);
        }
    }
    return false;
}

// Hashes are compared, so that the time taken says nothing of the code.
bool host_is_rescue_code(const Room *room, const char *text) {
    TokenHash given = token_hash(key_of(grammar_all_spellings(), text).text);
    TokenHash right = token_hash(key_of(grammar_all_spellings(), room->rescue_code).text);
    return room->rescue_code[0] && token_hash_equal(&given, &right);
}

void host_appoint(Room *room, int device) {
    room->host_device = device;
    room->first_host = device;
    room->devices[device].standing = STANDING_MEMBER;
    room->devices[device].call = CALL_ALLOWED;
}

Refusal handle_get_rescue_code(Command *command) {
    Room *room = command->room;
    if (!room->rescue_code[0]) {
        RoomCode first = code_draw(command->context->random);
        RoomCode second = code_draw(command->context->random);
        snprintf(room->rescue_code, sizeof room->rescue_code, "%s%s", first.text, second.text);
    }
    put_text(command->reply, "code", room->rescue_code);
    return ACCEPTED;
}

Refusal handle_hand_over(Command *command) {
    Room *room = command->room;
    const Seat *seat = named_seat(command);
    Refusal refusal = check_person(seat);
    if (refusal || seat->device == command->device) {
        return refusal;
    }
    if (room_is_away(command->context, seat->device)) {
        return REFUSED_AWAY;
    }
    if (command->by_first_host) {
        host_appoint(room, seat->device);
        // With it, the former host could take the role back.
        room->rescue_code[0] = '\0';
    } else {
        // A borrowed role is passed on as a loan.
        door_open_call(room, command->device, seat->device);
        room->host_device = seat->device;
    }
    return ACCEPTED;
}
