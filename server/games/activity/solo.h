// What is different for a person who plays alone with computers.
#pragma once

#include "games/activity/state.h"

// In a sprint, the person draws the chosen pictures one after the other, and nothing else happens.
void sprint_start(Activity *game, const Play *play);
// Deals the turn's picture. False if the game is no sprint.
bool sprint_draw(Activity *game, const Play *play);
void sprint_show(const Activity *game, const Play *play, json_t *view);

// Call it as a turn is left. A piece stays on a Describe space that was missed, and a child who
// can hardly type would never get off it. So that space becomes one to draw on.
void solo_relieve_typing(Activity *game, const Roster *roster);
