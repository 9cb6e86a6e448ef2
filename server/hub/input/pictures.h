// Answers `get_picture` and `get_summary` from the store.
#pragma once

#include "hub/state/open_room.h"

Refusal pictures_send(Link *link, const json_t *message);
Refusal pictures_send_summary(Link *link, const json_t *message);
