// What each side of the door sees of the other.
#pragma once

#include "room/room.h"

// The whole `room` of a device that waits. Nothing in it follows from what goes on inside.
json_t *door_outside_view(const Room *room, int device);
// Adds who asks for what, and who may come in, to the view of a device that is inside.
void door_show(const Room *room, int viewer, const RoomContext *context, json_t *view);
