// The budgets of a device and of a room, for work, ink and memory. docs/reference/limits.md
// explains them.
#pragma once

#include "hub/state/open_room.h"

// For work outside any connection's turn: views, snapshots, timers and computer players.
void budget_charge_room(OpenRoom *open, int64_t work_us);
// NO_DEADLINE if it is within its budget. Until then it gathers changes, so nobody is refused.
int64_t budget_room_rests_until(const OpenRoom *open);

// Whether this much more ink may go to disk, which it then counts.
bool budget_take_ink(Link *link, int points);

// Brings the count of the room's memory up to date.
void budget_count_memory(OpenRoom *open);
bool budget_has_memory(const Hub *hub, const Account *account);
// The same, after unloading idle rooms as needed.
bool budget_free_memory(Hub *hub, const Account *account);
