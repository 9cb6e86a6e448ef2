// Players who leave a game of Everyone builds, or change devices in it.
#pragma once

#include "games/game.h"

void builds_follow_roster(void *state, int left, Play *play);
void builds_renew_secret(void *state, int seat, Play *play);
