// Players of a group that is too large for the game sit it out, and keep their seats for the next.
#pragma once

#include "room/room.h"

// Whether a seat that the host takes out of the game would sit it out.
bool bench_takes(const Room *room, const Seat *seat);
void bench_add(Room *room, int number);
// A player who sits down again by themselves doesn't come back a second time.
void bench_forget_player(Room *room, int device, const char *name);
void bench_remove_device(Room *room, int device);
// Seats everyone again.
void bench_clear(Room *room);
