// What an open room does by itself, after anything has happened to it or its alarm has rung.
#pragma once

#include "hub/state/open_room.h"

// Runs the game's due deadlines. Nothing may be applied to a room before them.
void upkeep_catch_up(OpenRoom *open);
// Saves, tells the devices and sets the next alarm. It may free the room.
void upkeep_settle(OpenRoom *open);
// Closes the room's links with this reason, answers nothing that waits, and frees the room.
void upkeep_drop(OpenRoom *open, Refusal refusal);
