#pragma once

#include "games/game.h"

json_t *leglos_view(const void *state, const SeatSet *viewer, const Play *play);
