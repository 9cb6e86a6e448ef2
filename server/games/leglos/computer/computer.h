#pragma once

#include "games/game.h"

// The `computer_move` of Leg los!.
json_t *leglos_computer_move(const ComputerTurn *turn);
