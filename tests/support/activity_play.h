// Steps of an Activity game, for tests in which phone n holds seat n.
#pragma once

#include "support/party.h"

// A started game. `settings` are fields for it.
Party *activity_party(int players, const char *settings);
// A started game of four, with just the terms of this list, whose lines end in \n.
Party *activity_party_with(const char *list, const char *settings);
const json_t *set_terms(Phone *phone, const char *list);

Phone *performer_of(Party *party);
// Someone else on the performer's team, and someone on another team.
Phone *teammate_of(Party *party);
Phone *rival_of(Party *party);
const char *secret_term(Party *party);
int team_of(const Phone *phone);
int position_of(Party *party, int team);

// Plays a turn from `ready` to the next, with this team guessing it, or nobody for NONE.
void play_turn(Party *party, int team);
// Sends one batch of ink from this phone's seat. `fields` has at least the stroke and the points.
void send_ink(Phone *phone, const char *fields);
