#include "room/handlers.h"

#include "base/text.h"
#include "words/family_filter.h"

Seat *named_seat(Command *command) {
    Roster *roster = &command->room->roster;
    int index = roster_index(roster, fields_int(&command->fields, "seat", 0, MAX_SERIAL));
    return index == NONE ? NULL : &roster->seats[index];
}

int named_device(Command *command) {
    return fields_int(&command->fields, "device", 0, command->room->device_count - 1);
}

Refusal read_name(Command *command, char *name) {
    const Room *room = command->room;
    if (!text_clean(fields_text(&command->fields, "name"), MAX_NAME_LENGTH, name) ||
        text_looks_blank(name)) {
        return REFUSED_BAD_NAME;
    }
    bool is_rude = room->options.family_filter && name_is_rude(room->language, name);
    return is_rude ? REFUSED_RUDE : ACCEPTED;
}

Refusal check_person(const Seat *seat) {
    if (!seat) {
        return REFUSED_NO_SUCH_SEAT;
    }
    return seat_is_computer(seat) ? REFUSED_NO_COMPUTERS : ACCEPTED;
}

Refusal check_controls(const Command *command, const Seat *seat) {
    if (!seat) {
        return REFUSED_NO_SUCH_SEAT;
    }
    return seat->device == command->device || command->by_host ? ACCEPTED : REFUSED_NOT_YOUR_SEAT;
}
