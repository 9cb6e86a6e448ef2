// What a room does by itself about lost devices.
#pragma once

#include "hub/state/open_room.h"

// When the door opens for someone whom nobody is there to let in, or NO_DEADLINE.
int64_t absence_door_opens_at(OpenRoom *open);
// Opens it if that is due, and gives their seats back to those who have returned.
void absence_act(OpenRoom *open);
