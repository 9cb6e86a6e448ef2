// Who runs the evening: the host, a stand-in while the host is away, or whoever has the rescue
// code.
#pragma once

#include "room/room.h"

// The host has no seat, or has seated a class. Nobody else ever runs such a room.
bool host_is_teacher(const Room *room);
// The device has a seat of its own, which it took before the host left.
bool host_may_be_stood_in_by(const Room *room, int device);

// Takes any letter case and spacing.
bool host_is_rescue_code(const Room *room, const char *text);
// Makes the device the host for good.
void host_appoint(Room *room, int device);
