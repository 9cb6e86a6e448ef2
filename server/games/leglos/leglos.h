#pragma once

#include "games/game.h"

extern const Game LEGLOS_GAME;
