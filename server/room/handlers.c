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

const Language *read_language(Command *command, const Language *otherwise) {
    if (!fields_has(&command->fields, "language")) {
        return otherwise;
    }
    const Language *language = language_find(fields_text(&command->fields, "language"));
    fields_require(&command->fields, "language", language != NULL);
    return language ? language : otherwise;
}

Refusal read_name(Command *command, char *name) {
    const Room *room = command->room;
    if (!text_clean(fields_text(&command->fields, "name"), MAX_NAME_LENGTH, name) ||
        text_looks_blank(name)) {
        return REFUSED_BAD_NAME;
    }
    Languages table = room_languages(room);
    languages_add(&table, read_language(command, NULL));
    bool is_rude = room->options.family_filter && name_is_rude(&table, name);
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
