#pragma once

#include "room/room.h"

// The seats that the host may now move to another team, in the middle of a game.
SeatSet teams_movable_seats(const Room *room, const RoomContext *context);
