// The modes that a team can play, given that computers can't do all.
#pragma once

#include "games/activity/state.h"

// Those of `modes`, which has a bit for each. It may leave none.
int team_modes(int modes, int team, const Play *play);
// Those that at least one playing team can.
int team_modes_of_any(int modes, const Play *play);
// Whether each playing team can play one.
bool team_modes_suffice(int modes, const Play *play);
