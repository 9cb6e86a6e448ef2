// Rule G1: who may cheer.
#pragma once

#include "room/room.h"

Refusal room_check_cheer(const Room *room, int device, int seat);
// The device's seats that may, those that sit this game out included.
SeatSet room_cheering_seats(const Room *room, int device);
