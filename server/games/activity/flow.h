// How turns and games of Activity Junior begin and end.
#pragma once

#include "games/activity/state.h"

void activity_start(void *state, Play *play);
void activity_end(void *state, Play *play);
Refusal activity_wipe(void *state, Fields *fields, Play *play);
void activity_follow_roster(void *state, int seat, Play *play);
void activity_renew_secret(void *state, int seat, Play *play);
int64_t activity_next_deadline(const void *state);
void activity_run_deadline(void *state, Play *play);

// To be called whenever the turn has got another card.
void activity_count_words_left(Activity *game, const Play *play);
void activity_delegate_turn(Activity *game, int teammate, Play *play);
// A correction has moved pieces after this turn was dealt: its symbol may differ, or the game be
// won.
void activity_follow_pieces(Activity *game, Play *play);
void activity_next_turn(Activity *game, Play *play);
