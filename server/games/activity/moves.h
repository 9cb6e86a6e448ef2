#pragma once

#include "games/game.h"

extern const MoveRule ACTIVITY_MOVES[];
