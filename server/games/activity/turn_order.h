// Who performs next, and when a game has had all its turns.
#pragma once

#include "games/activity/state.h"

// The turns after this one. NONE in a race between teams.
int activity_turns_left(const Activity *game, const Roster *roster);
// Whether a piece has arrived, in a game that this ends.
bool activity_finish_is_reached(const Activity *game);
// Whether the team plays, and has someone who may perform.
bool activity_team_performs(const Activity *game, int team, const Roster *roster);
int activity_next_team(const Activity *game, const Roster *roster);
// NONE if there is no next turn.
int activity_next_performer(const Activity *game, const Roster *roster);
int activity_next_in_team(const Activity *game, int team, const Roster *roster);
