// Applies each command exactly once, and gives it exactly one answer.
#pragma once

#include "hub/state/open_room.h"

void commands_receive(Link *link, int64_t id, const json_t *message);
void commands_refuse(Link *link, int64_t id, Refusal refusal);
