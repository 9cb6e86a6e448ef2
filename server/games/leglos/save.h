#pragma once

#include "games/game.h"

json_t *leglos_save(const void *state);
void leglos_load(void *state, Fields *saved);
