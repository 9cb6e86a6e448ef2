#pragma once

#include "games/game.h"

json_t *activity_save(const void *state);
void activity_load(void *state, Fields *saved);
