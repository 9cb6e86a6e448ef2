// The ink of an open room's turn: taking it in, showing it, and getting it stored.
#pragma once

#include "hub/state/open_room.h"

Refusal turn_ink_receive(Link *link, const json_t *message);
void turn_ink_receive_from_computer(OpenRoom *open, const json_t *message);
bool turn_ink_is_unsaved(const OpenRoom *open);

void turn_ink_add_to_commit(OpenRoom *open, Commit *commit);
void turn_ink_after_commit(OpenRoom *open, const Commit *commit);
// Reads the turn's ink back from its parts. Damaged ink is left out.
void turn_ink_load(OpenRoom *open, const char *stored);
