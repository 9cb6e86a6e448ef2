// Taking, changing and losing seats.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "room/claims.h"
#include "room/handlers.h"
#include "words/family_filter.h"

static bool animal_is_taken(const Roster *roster, int animal) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].animal == animal) {
            return true;
        }
    }
    return false;
}

static int first_free_animal(const Roster *roster) {
    int animal = 0;
    while (animal_is_taken(roster, animal)) {
        animal++;
    }
    return animal;
}

static bool name_is_taken(const Roster *roster, const char *name, int own_seat) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].number != own_seat && term_is_same(roster->seats[i].name, name)) {
            return true;
        }
    }
    return false;
}

// A second "Mia" becomes "Mia 2", and a long name loses its end to the number.
static void give_name(const Roster *roster, Seat *seat, char *name) {
    text_copy(seat->name, sizeof seat->name, name);
    for (int copy = 2; name_is_taken(roster, seat->name, seat->number); copy++) {
        char number[16];
        size_t added = (size_t)snprintf(number, sizeof number, " %d", copy);
        while (text_length(name) + added > MAX_NAME_LENGTH) {
            text_copy(seat->name, strlen(name), name);
            text_copy(name, sizeof seat->name, seat->name);
        }
        text_copy(seat->name, sizeof seat->name, name);
        text_copy(seat->name + strlen(name), sizeof seat->name - strlen(name), number);
    }
}

static Refusal read_name(Command *command, Seat *seat) {
    const Room *room = command->room;
    char name[sizeof seat->name];
    if (!text_clean(fields_text(&command->fields, "name"), MAX_NAME_LENGTH, name) ||
        text_looks_blank(name)) {
        return REFUSED_BAD_NAME;
    }
    if (room->options.family_filter && name_is_rude(room->language, name)) {
        return REFUSED_RUDE;
    }
    seat->is_masked = false;
    give_name(&room->roster, seat, name);
    return ACCEPTED;
}

// Changes what the command names, and requires a name if the seat has none yet.
static Refusal read_identity(Command *command, Seat *seat) {
    Fields *fields = &command->fields;
    Refusal refusal =
        fields_has(fields, "name") || !seat->name[0] ? read_name(command, seat) : ACCEPTED;
    if (refusal) {
        return refusal;
    }
    int animal = fields_int_or(fields, "animal", 0, MAX_SEATS - 1, seat->animal);
    if (animal != seat->animal && animal_is_taken(&command->room->roster, animal)) {
        return REFUSED_ANIMAL_TAKEN;
    }
    seat->animal = animal;
    return ACCEPTED;
}

static Refusal add_seat(Command *command, Seat seat) {
    Room *room = command->room;
    seat.number = room->next_seat++;
    seat.lender = NONE;
    seat.former_team = NONE;
    seat.animal = first_free_animal(&room->roster);
    Refusal refusal = read_identity(command, &seat);
    if (!refusal) {
        refusal = choose_team(command, &seat.team);
    }
    if (refusal) {
        return refusal;
    }
    if (room->roster.count >= room_game(room)->max_seats) {
        return REFUSED_NO_FREE_SEAT;
    }
    roster_add(&room->roster, seat);
    put_int(command->reply, "seat", seat.number);
    return ACCEPTED;
}

static bool is_alone(const Command *command) {
    for (int device = 0; device < command->room->device_count; device++) {
        if (device != command->device && command->context->connected[device]) {
            return false;
        }
    }
    return true;
}

// A family may share a guest's tablet, but one guest may not fill the room. A device that has the
// room to itself may be seating the whole class.
static bool has_enough_seats(const Command *command) {
    const Room *room = command->room;
    int held = roster_of_device(&room->roster, command->device).count;
    int max_seats = room_game(room)->max_seats;
    bool takes_last = 2 * held >= max_seats && room->roster.count == max_seats - 1;
    return takes_last ||
           held >= (is_alone(command) ? MAX_SEATS_PER_LONE_GUEST : MAX_SEATS_PER_GUEST);
}

Refusal handle_sit(Command *command) {
    if (command->room->options.locked && !command->by_host) {
        return REFUSED_SEATS_LOCKED;
    }
    if (!command->by_host && has_enough_seats(command)) {
        return REFUSED_ENOUGH_SEATS;
    }
    return add_seat(command, (Seat){.device = command->device});
}

Refusal handle_add_computer(Command *command) {
    if (roster_of_device(&command->room->roster, NONE).count >= MAX_COMPUTERS) {
        return REFUSED_ENOUGH_COMPUTERS;
    }
    Seat seat = {.device = NONE};
    for (int i = 1; !seat.name[0] || name_is_taken(&command->room->roster, seat.name, NONE); i++) {
        snprintf(seat.name, sizeof seat.name, "Computer %d", i);
    }
    return add_seat(command, seat);
}

Refusal handle_rename(Command *command) {
    Seat *seat = named_seat(command);
    Refusal refusal = check_controls(command, seat);
    if (refusal) {
        return refusal;
    }
    refusal = read_identity(command, seat);
    credits_note_rename(&command->room->gallery.credits, seat);
    return refusal;
}

Refusal handle_cards(Command *command) {
    Seat *seat = named_seat(command);
    CardLevel cards = fields_choice(&command->fields, "cards", CARD_LEVEL_NAMES);
    Refusal refusal = check_controls(command, seat);
    if (refusal) {
        return refusal;
    }
    seat->cards = cards;
    if (command->room->phase == ROOM_PLAYING && room_max_teams(command->room) > 0) {
        follow_roster(command, NONE, seat->number);
    }
    return ACCEPTED;
}

void remove_seat(Command *command, int number) {
    Room *room = command->room;
    Roster *roster = &room->roster;
    int index = roster_index(roster, number);
    const Seat *seat = &roster->seats[index];
    if (!seat_is_computer(seat)) {
        Device *device = &room->devices[seat->device];
        text_copy(device->last_name, sizeof device->last_name, seat->is_masked ? "" : seat->name);
        device->left_team = seat->team;
    }
    roster->count--;
    memmove(&roster->seats[index], &roster->seats[index + 1],
            (roster->count - index) * sizeof(Seat));
    claims_drop(room, number);
    if (room->phase == ROOM_PLAYING) {
        follow_roster(command, number, NONE);
    }
}

Refusal handle_leave(Command *command) {
    Seat *seat = named_seat(command);
    if (!seat || seat->device != command->device) {
        return REFUSED_NOT_YOUR_SEAT;
    }
    if (seat->lender == NONE || command->by_host) {
        remove_seat(command, seat->number);
    } else {
        // Or a borrower could rid the room of anyone who is away.
        seat->device = seat->lender;
        seat->lender = NONE;
    }
    return ACCEPTED;
}
