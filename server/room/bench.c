#include "room/bench.h"

#include "words/look_alike.h"

bool bench_takes(const Room *room, const Seat *seat) {
    return room->phase == ROOM_LOBBY && !seat_is_computer(seat) &&
           room->roster.count + room->bench.count > room_game(room)->max_seats;
}

void bench_add(Room *room, int number) {
    roster_add(&room->bench, roster_take(&room->roster, number));
}

void bench_forget_player(Room *room, int device, const char *name) {
    for (int i = room->bench.count - 1; i >= 0; i--) {
        const Seat *seat = &room->bench.seats[i];
        if (seat->device == device && names_look_alike(seat->name, name)) {
            roster_take(&room->bench, seat->number);
        }
    }
}

void bench_remove_device(Room *room, int device) {
    SeatSet seats = roster_of_device(&room->bench, device);
    for (int i = 0; i < seats.count; i++) {
        roster_take(&room->bench, seats.numbers[i]);
    }
}

void bench_clear(Room *room) {
    while (room->bench.count > 0) {
        roster_add(&room->roster, roster_take(&room->bench, room->bench.seats[0].number));
    }
}
