#pragma once

#include "games/game.h"

extern const MoveRule LEGLOS_MOVES[];
