// A game of one picture, which a person has chosen to build for computers.
#pragma once

#include "games/leglos/state.h"

// The artist of such a game, or NONE if the settings ask for none. Sets `chosen`.
int chosen_start(Leglos *game, const Roster *roster);
// Puts the picture on the board that has just been dealt.
void chosen_place(Leglos *game, Random *random);
// Its number on the board, or 0 in any other game.
int chosen_number(const Leglos *game);
void chosen_show(const Leglos *game, json_t *view);
