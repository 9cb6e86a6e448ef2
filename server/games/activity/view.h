#pragma once

#include "games/game.h"

json_t *activity_view(const void *state, const SeatSet *viewer, const Play *play);
