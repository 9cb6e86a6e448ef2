#pragma once

#include "games/leglos/state.h"

// Lays out the tiles of a new round (L1, L2, L23).
void leglos_deal_board(Leglos *game, Random *random);
