#include "room/cheering.h"

Refusal room_check_cheer(const Room *room, int device, int seat) {
    const Seat *playing = roster_find(&room->roster, seat);
    const Seat *cheering = playing ? playing : roster_find(&room->bench, seat);
    if (!cheering || seat_is_computer(cheering) || cheering->device != device) {
        return REFUSED_NOT_YOUR_SEAT;
    }
    const Game *game = room_game(room);
    bool performs = room->phase == ROOM_PLAYING && game->is_performing(room_state(room), seat);
    return room->options.cheers && !performs ? ACCEPTED : REFUSED_NOT_NOW;
}

static void add_cheering(SeatSet *seats, const Room *room, const Roster *roster, int device) {
    for (int i = 0; i < roster->count; i++) {
        const Seat *seat = &roster->seats[i];
        if (seat->device == device && room_check_cheer(room, device, seat->number) == ACCEPTED) {
            seat_set_add(seats, seat->number);
        }
    }
}

SeatSet room_cheering_seats(const Room *room, int device) {
    SeatSet seats = {0};
    add_cheering(&seats, room, &room->roster, device);
    add_cheering(&seats, room, &room->bench, device);
    return seats;
}
