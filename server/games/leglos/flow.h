// How pictures, rounds and games of Leg los! begin and end.
#pragma once

#include "games/leglos/state.h"

void leglos_start(void *state, Play *play);
void leglos_end(void *state, Play *play);
void leglos_follow_roster(void *state, int seat, Play *play);
void leglos_renew_secret(void *state, int seat, Play *play);
int64_t leglos_next_deadline(const void *state);
void leglos_run_deadline(void *state, Play *play);

void leglos_draw_number(Leglos *game, Play *play);
// Scores whoever is right so far, then draws the next number or ends the round.
void leglos_finish_picture(Leglos *game, Play *play);
// The same, with these right callers besides.
void leglos_award_picture(Leglos *game, const SeatSet *callers, Play *play);
void leglos_finish_picture_if_all_out(Leglos *game, Play *play);
// Puts the last finished picture back on the empty table. The new number returns to the pile.
void leglos_reopen_picture(Leglos *game, Play *play);
void leglos_finish_round(Leglos *game, RoundEnd end, const Play *play);
// Gives the gallery those that have wood.
void leglos_keep_pictures(const Round *round, Play *play);
void leglos_next_round(Leglos *game, Play *play);
