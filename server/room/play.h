// The play clock, and the bracket around every call from the room into its game.
#pragma once

#include "room/room.h"

int64_t room_clock_ms(const Room *room, int64_t now_ms);
// Every change of phase or pause goes through here, since either stops or starts the clock.
void room_set_phase(Room *room, RoomPhase phase, Pause pause, int64_t now_ms);

// For calls that leave the game's state alone.
Play room_read_only_play(const Room *room, const RoomContext *context);
// For calls that change it. `room_after_play` takes over what they did.
Play room_before_play(Room *room, const RoomContext *context);
void room_after_play(Room *room, Play *play, const RoomContext *context);

// The seat's roles in the game. NONE has none.
unsigned room_roles(const Room *room, int seat);
// Those of HOST_ROLES that the device has.
unsigned room_host_roles(const Room *room, int device, const RoomContext *context);
// Whether the rule lets someone with these roles move in the game's phase.
Refusal room_check_move(const Room *room, const MoveRule *rule, unsigned roles);

// To be called once a seat has moved to another device, since no secret goes to a second one.
void room_renew_secret(Room *room, int seat, const RoomContext *context);

// Whether the game's timer runs, or would but for a pause.
bool room_is_timed(const Room *room);
// On the server's clock, or NO_DEADLINE.
int64_t room_next_deadline(const Room *room);
void room_run_deadlines(Room *room, const RoomContext *context);
// During a pause, nobody is silenced or hidden.
Spotlight room_spotlight(const Room *room);
