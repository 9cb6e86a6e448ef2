// Seats that move to another device, because theirs is lost. What the host gives is given for good.
// What anyone else gives is only lent, and goes back when the lost device returns.
#pragma once

#include "room/room.h"

typedef enum {
    TAKEOVER_FOR_GOOD,
    TAKEOVER_ON_LOAN,
} Takeover;

// A secret never goes to a second device, so these two get a seat that has one a new one.
void takeover_one_seat(Room *room, int seat, int device, const RoomContext *context);
// The host's role is lent along with the host's seats.
void takeover_all_seats(Room *room, int from, int to, Takeover kind, const RoomContext *context);
// Gives one borrowed seat back to its lender.
void takeover_give_back(Room *room, int seat, const RoomContext *context);

// Whether a device that is there again has anything to take back, or to catch up with.
bool takeover_awaits(const Room *room, int device);
// Such a device that isn't away, or NONE.
int takeover_find_returned(const Room *room, const RoomContext *context);
void takeover_welcome_back(Room *room, int device, const RoomContext *context);

// Makes the device the host for good, with the seats of the first host if that is away.
void takeover_rescue(Room *room, int device, const RoomContext *context);

// Of the devices that ask for an absent player's seat, by a claim or by knocking with that name,
// the one that has waited longest. NONE if there is none, or in a teacher's room.
int takeover_first_in_line(const Room *room, const RoomContext *context);
// For when nobody is there to open. It never opens the call.
void takeover_unanswered(Room *room, int device, const RoomContext *context);

void takeover_drop_claims(Room *room, int seat);
