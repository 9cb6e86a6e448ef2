// The first lobby is open. After that a newcomer knocks, and someone inside opens.
#pragma once

#include "room/room.h"

// Who has said hello.
typedef struct {
    // NONE for a device that the room doesn't know.
    int device;
    // The device of the other token that the same browser holds, or NONE.
    int twin;
    // It has the rescue code, which opens whatever would keep it out.
    bool rescues;
} Arrival;

// Why it may not even wait at the door.
Refusal door_check(const Room *room, Arrival arrival, const RoomContext *context);
// Puts a new device at the door. Returns NONE if the room can't hold another.
int door_add_device(Room *room, const Token *token, const RoomContext *context);
// Lets a known device in, unless it has to knock. Returns whether that changed anything.
bool door_receive(Room *room, Arrival arrival);

// Unlocking lets in those who wait.
void door_set_lock(Room *room, bool locked, const RoomContext *context);
// The same by the room itself, when a game starts or the call is switched on.
void door_lock_for_game(Room *room);
void door_lock_for_call(Room *room, int host);
// Nobody can open the call who may not join it.
void door_open_call(Room *room, int opener, int device);

// Counts a knock or a claim, unless there have been too many.
Refusal door_count_asking(Room *room, int device, const RoomContext *context);
