// Rule G2: who gets which award.
#pragma once

#include "games/deeds.h"

// A new array with one of the entries of `deeds` for each person, in playing order. Only pictures
// below `picture_count` are named.
json_t *awards_give(const json_t *deeds, const Roster *roster, int picture_count);
// The awards of those who still have their seats, as views show them.
json_t *awards_view(const json_t *awards, const Game *game, const Play *play);
