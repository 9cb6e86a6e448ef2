#include "room/takeover.h"

#include "room/host.h"
#include "room/play.h"
#include "words/look_alike.h"

void takeover_drop_claims(Room *room, int seat) {
    for (int i = 0; i < room->device_count; i++) {
        if (room->devices[i].claim == seat) {
            room->devices[i].claim = NONE;
        }
    }
}

// The seats in play and those on the bench, counted through.
static int count_seats(const Room *room) {
    return room->roster.count + room->bench.count;
}

static Seat *seat_at(const Room *room, int index) {
    return index < room->roster.count ? &room->roster.seats[index]
                                      : &room->bench.seats[index - room->roster.count];
}

static void send_out_spent_borrowers(Room *room) {
    for (int i = 0; i < room->device_count; i++) {
        Device *device = &room->devices[i];
        if (device->standing == STANDING_BORROWER && !room_is_player(room, i)) {
            device->standing = room->options.locked ? STANDING_AT_DOOR : STANDING_MEMBER;
            device->call = CALL_UNDECIDED;
            device->claim = NONE;
            // Or it would be knocking with that name again.
            device->name[0] = '\0';
        }
    }
}

// Secrets are renewed last, since a game looks at who shares the device.
static void move_seats(Room *room, const SeatSet *seats, int to, Takeover kind,
                       const RoomContext *context) {
    for (int i = 0; i < count_seats(room); i++) {
        Seat *seat = seat_at(room, i);
        if (seat_set_has(seats, seat->number)) {
            int lender = seat->lender == NONE ? seat->device : seat->lender;
            seat->lender = kind == TAKEOVER_FOR_GOOD || lender == to ? NONE : lender;
            seat->device = to;
            takeover_drop_claims(room, seat->number);
        }
    }
    for (int i = 0; i < seats->count; i++) {
        room_renew_secret(room, seats->numbers[i], context);
    }
    send_out_spent_borrowers(room);
}

void takeover_one_seat(Room *room, int seat, int device, const RoomContext *context) {
    move_seats(room, &(SeatSet){{seat}, 1}, device, TAKEOVER_FOR_GOOD, context);
}

void takeover_give_back(Room *room, int seat, const RoomContext *context) {
    takeover_one_seat(room, seat, roster_find(&room->roster, seat)->lender, context);
}

void takeover_all_seats(Room *room, int from, int to, Takeover kind, const RoomContext *context) {
    SeatSet seats = {0};
    for (int i = 0; i < count_seats(room); i++) {
        const Seat *seat = seat_at(room, i);
        if (seat->device == from) {
            seat_set_add(&seats, seat->number);
            device_note_seat(&room->devices[from], seat);
        }
    }
    if (from == room->host_device) {
        room->host_device = to;
    }
    if (room->devices[to].standing == STANDING_AT_DOOR) {
        room->devices[to].standing = STANDING_BORROWER;
    }
    move_seats(room, &seats, to, kind, context);
}

static SeatSet seats_lent_by(const Room *room, int device) {
    SeatSet seats = {0};
    for (int i = 0; i < count_seats(room); i++) {
        if (seat_at(room, i)->lender == device) {
            seat_set_add(&seats, seat_at(room, i)->number);
        }
    }
    return seats;
}

static bool has_news_for_first_host(const Room *room) {
    bool has_news = room->host_device != room->first_host;
    for (int i = 0; i < room->device_count; i++) {
        has_news = has_news || room->devices[i].call == CALL_FOR_NOW;
    }
    return has_news;
}

static bool has_seats_new_to_host(const Room *room) {
    for (int i = 0; i < count_seats(room); i++) {
        if (seat_at(room, i)->is_new_to_host) {
            return true;
        }
    }
    return false;
}

bool takeover_awaits(const Room *room, int device) {
    return seats_lent_by(room, device).count > 0 ||
           (device == room->first_host && has_news_for_first_host(room)) ||
           (device == room->host_device && has_seats_new_to_host(room));
}

static bool has_returned(const Room *room, int device, const RoomContext *context) {
    return device != NONE && !room_is_away(context, device) && takeover_awaits(room, device);
}

int takeover_find_returned(const Room *room, const RoomContext *context) {
    for (int i = 0; i < count_seats(room); i++) {
        if (has_returned(room, seat_at(room, i)->lender, context)) {
            return seat_at(room, i)->lender;
        }
    }
    return has_returned(room, room->first_host, context) ? room->first_host : NONE;
}

static void return_role(Room *room) {
    room->host_device = room->first_host;
    for (int i = 0; i < room->device_count; i++) {
        if (room->devices[i].call == CALL_FOR_NOW) {
            room->devices[i].call = CALL_UNDECIDED;
        }
    }
}

void takeover_welcome_back(Room *room, int device, const RoomContext *context) {
    if (device == room->first_host) {
        return_role(room);
    }
    for (int i = 0; i < count_seats(room) && device == room->host_device; i++) {
        seat_at(room, i)->is_new_to_host = false;
    }
    SeatSet seats = seats_lent_by(room, device);
    move_seats(room, &seats, device, TAKEOVER_FOR_GOOD, context);
}

void takeover_rescue(Room *room, int device, const RoomContext *context) {
    int former = room->first_host;
    host_appoint(room, device);
    if (former != device && room_is_away(context, former)) {
        takeover_welcome_back(room, former, context);
        takeover_all_seats(room, former, device, TAKEOVER_FOR_GOOD, context);
    }
}

// The device that holds the absent seat that this one asks for, or NONE.
static int lost_device_wanted_by(const Room *room, int device, const RoomContext *context) {
    const Device *asker = &room->devices[device];
    bool has_knocked = asker->standing == STANDING_AT_DOOR && asker->name[0];
    for (int i = 0; i < count_seats(room); i++) {
        const Seat *seat = seat_at(room, i);
        bool is_absent = !seat_is_computer(seat) && !context->connected[seat->device];
        if (is_absent && (asker->claim == seat->number ||
                          (has_knocked && names_look_alike(asker->name, seat->name)))) {
            return seat->device;
        }
    }
    return NONE;
}

int takeover_first_in_line(const Room *room, const RoomContext *context) {
    int first = NONE;
    for (int i = 0; i < room->device_count && !host_is_teacher(room); i++) {
        if (context->connected[i] && lost_device_wanted_by(room, i, context) != NONE &&
            (first == NONE || room->devices[i].asked_at_ms < room->devices[first].asked_at_ms)) {
            first = i;
        }
    }
    return first;
}

void takeover_unanswered(Room *room, int device, const RoomContext *context) {
    int lost = lost_device_wanted_by(room, device, context);
    takeover_all_seats(room, lost, device, TAKEOVER_ON_LOAN, context);
}
