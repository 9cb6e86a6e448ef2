// Steps of a Leg los! game, for tests in which phone n holds seat n.
#pragma once

#include "support/party.h"

// A started game whose first artist is seat 0, the host. `settings` are more fields for it.
Party *leglos_party(int players, const char *settings);
// The same, with the timer turned and one short stick laid.
Party *leglos_building(int players, const char *settings);

Phone *artist_of(Party *party);
int secret_number(Party *party);
// A number that is wrong, and whose tile has no cube.
int wrong_number(Party *party);
const json_t *lay(Party *party, const char *kind);
// Lays any piece, and confirms the calls of a list of seats such as "1,2".
void solve(Party *party, const char *seats);
// Lets the timer run out, turning it first if need be.
void run_out_round(Party *party);
