// Taking seats, and naming them.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "room/bench.h"
#include "room/handlers.h"
#include "words/look_alike.h"

static bool has_animal(const Roster *roster, int animal) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].animal == animal) {
            return true;
        }
    }
    return false;
}

static bool animal_is_taken(const Room *room, int animal) {
    return has_animal(&room->roster, animal) || has_animal(&room->bench, animal);
}

static int first_free_animal(const Room *room) {
    int animal = 0;
    while (animal_is_taken(room, animal)) {
        animal++;
    }
    return animal;
}

static bool has_name(const Roster *roster, const char *name, int own_seat) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].number != own_seat && names_look_alike(roster->seats[i].name, name)) {
            return true;
        }
    }
    return false;
}

static bool name_is_taken(const Room *room, const char *name, int own_seat) {
    return has_name(&room->roster, name, own_seat) || has_name(&room->bench, name, own_seat);
}

// A second "Mia" becomes "Mia 2", and a long name loses its end to the number.
static void give_name(const Room *room, Seat *seat, char *name) {
    text_copy(seat->name, sizeof seat->name, name);
    for (int copy = 2; name_is_taken(room, seat->name, seat->number); copy++) {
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

static Refusal read_animal(Command *command, Seat *seat) {
    int animal = fields_int_or(&command->fields, "animal", 0, MAX_SEATS - 1, seat->animal);
    if (animal != seat->animal && animal_is_taken(command->room, animal)) {
        return REFUSED_ANIMAL_TAKEN;
    }
    seat->animal = animal;
    return ACCEPTED;
}

// Only a sender that asks for it gets a seat beyond the game's, since the game then can't start.
static int seat_limit(Command *command) {
    const Game *game = room_game(command->room);
    const Game *larger = game_for_more_players(game);
    bool outgrows = fields_bool_or(&command->fields, "outgrow", false);
    return (outgrows && larger && command->room->phase != ROOM_PLAYING ? larger : game)->max_seats;
}

static Refusal add_seat(Command *command, Seat seat, char *name) {
    Room *room = command->room;
    seat.number = room->next_seat++;
    seat.lender = NONE;
    seat.former_team = NONE;
    seat.animal = first_free_animal(room);
    give_name(room, &seat, name);
    Refusal refusal = read_animal(command, &seat);
    if (!refusal) {
        refusal = choose_team(command, &seat.team);
    }
    if (refusal) {
        return refusal;
    }
    if (room->roster.count >= seat_limit(command) ||
        room->roster.count + room->bench.count >= MAX_SEATS) {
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

static Refusal check_guest_may_sit(const Command *command) {
    if (roster_has_pupils(&command->room->roster)) {
        return REFUSED_PICK_YOUR_NAME;
    }
    return has_enough_seats(command) ? REFUSED_ENOUGH_SEATS : ACCEPTED;
}

Refusal handle_sit(Command *command) {
    Room *room = command->room;
    Device *device = &room->devices[command->device];
    Seat seat = {
        .device = command->device,
        .language = read_language(command, NULL),
        .is_pupil = fields_bool_or(&command->fields, "pupil", false),
        .is_new_to_host = !command->context->connected[room->host_device],
    };
    if (seat.is_pupil && !command->by_host) {
        return REFUSED_HOST_ONLY;
    }
    char name[sizeof seat.name];
    Refusal refusal = command->by_host ? ACCEPTED : check_guest_may_sit(command);
    refusal = refusal ? refusal : read_name(command, name);
    if (refusal) {
        return refusal;
    }
    // Getting up and sitting down again doesn't undo the host's renaming.
    bool keeps_name = device->has_fixed_name && !command->by_host;
    if (keeps_name) {
        text_copy(name, sizeof name, device->name);
    }
    device->has_fixed_name = false;
    seat.has_fixed_name = keeps_name || seat.is_pupil;
    bench_forget_player(room, command->device, name);
    return add_seat(command, seat, name);
}

Refusal handle_add_computer(Command *command) {
    if (roster_of_device(&command->room->roster, NONE).count >= MAX_COMPUTERS) {
        return REFUSED_ENOUGH_COMPUTERS;
    }
    char name[TEXT_BYTES(MAX_NAME_LENGTH)] = "";
    for (int i = 1; !name[0] || name_is_taken(command->room, name, NONE); i++) {
        snprintf(name, sizeof name, "Computer %d", i);
    }
    Refusal refusal = fields_has(&command->fields, "name") ? read_name(command, name) : ACCEPTED;
    return refusal ? refusal : add_seat(command, (Seat){.device = NONE}, name);
}

static Refusal change_name(Command *command, Seat *seat) {
    char name[sizeof seat->name];
    Refusal refusal = read_name(command, name);
    if (refusal || text_equal(name, seat->name)) {
        return refusal;
    }
    if (seat->has_fixed_name && !command->by_first_host) {
        return REFUSED_FIXED_NAME;
    }
    seat->has_fixed_name = seat->is_pupil || seat->device != command->device;
    seat->is_masked = false;
    give_name(command->room, seat, name);
    credits_note_rename(&command->room->gallery.credits, seat);
    return ACCEPTED;
}

// Whoever has only borrowed a seat or the host's role may not rename what is another's.
Refusal handle_rename(Command *command) {
    Seat *seat = named_seat(command);
    Refusal refusal = check_controls(command, seat);
    if (refusal) {
        return refusal;
    }
    bool is_own = seat->device == command->device && seat->lender == NONE;
    if (!is_own && !command->by_first_host) {
        return REFUSED_FIRST_HOST_ONLY;
    }
    refusal = fields_has(&command->fields, "name") ? change_name(command, seat) : ACCEPTED;
    return refusal ? refusal : read_animal(command, seat);
}

static void follow_seat(Command *command, const Seat *seat) {
    if (command->room->phase == ROOM_PLAYING && room_max_teams(command->room) > 0) {
        follow_roster(command, NONE, seat->number);
    }
}

Refusal handle_cards(Command *command) {
    Seat *seat = named_seat(command);
    Fields *fields = &command->fields;
    const Language *language = read_language(command, NULL);
    bool keeps_cards = language && !fields_has(fields, "cards");
    CardLevel cards = keeps_cards ? CARDS_ALL : fields_choice(fields, "cards", CARD_LEVEL_NAMES);
    Refusal refusal = check_controls(command, seat);
    refusal = refusal || !language ? refusal : check_person(seat);
    if (refusal) {
        return refusal;
    }
    seat->cards = keeps_cards ? seat->cards : cards;
    seat->language = language ? language : seat->language;
    follow_seat(command, seat);
    return ACCEPTED;
}

Refusal handle_needs(Command *command) {
    Seat *seat = named_seat(command);
    Refusal refusal = check_controls(command, seat);
    refusal = refusal ? refusal : check_person(seat);
    if (refusal) {
        return refusal;
    }
    needs_read(&seat->needs, &command->fields);
    follow_seat(command, seat);
    return ACCEPTED;
}
