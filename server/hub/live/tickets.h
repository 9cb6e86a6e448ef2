// A ticket carries a device from the plain address to the secure one, where the browser knows
// nothing of its token. It works once and briefly, so unlike the token it may stand in a URL.
#pragma once

#include "hub/state/open_room.h"

// Answers `get_ticket`. The device's earlier ticket is void from then on.
Refusal tickets_issue(Link *link, const json_t *message);
// Uses the ticket up, and gives its device's token. Fails for an unknown, used or expired one.
bool tickets_redeem(OpenRoom *open, const char *text, Token *token);

// A new text with the tickets that still hold, for the room's next owner. NULL if there are none.
char *tickets_save(const OpenRoom *open);
// `saved` may be NULL. It was written `age_ms` ago.
void tickets_load(OpenRoom *open, const char *saved, int64_t age_ms);
