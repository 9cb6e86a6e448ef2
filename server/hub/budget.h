// Charges work to the device, the address and the room that cause it. See docs/reference/limits.md.
#pragma once

#include "hub/open_room.h"

// How long the link's device is over its own budget.
int64_t budget_device_wait_ms(const Link *link);
void budget_charge_device(Link *link, int64_t cost_us);
// Charges the device, and for more than a player's ordinary share its address too. Returns how
// long the work has to wait for its turn, as `account_queue_work` does.
int64_t budget_queue_work(Link *link, int64_t cost_us);
int64_t budget_queue_for_address(const Hub *hub, Account *account, int64_t cost_us);

// For views and snapshots, which serve everyone. A room that is over its budget gathers more
// changes into each, so nobody is refused.
void budget_charge_room(OpenRoom *open, int64_t bytes_written);
// NO_DEADLINE if it is within its budget.
int64_t budget_room_rests_until(const OpenRoom *open);

// Whether this much more ink may go to disk, which it then counts.
bool budget_take_ink(Link *link, int points);

// Brings the count of the room's memory up to date.
void budget_count_memory(OpenRoom *open);
bool budget_has_memory(const Hub *hub, const Account *account);
// The same, after unloading idle rooms as needed.
bool budget_free_memory(Hub *hub, const Account *account);
