// Who got a picture: what the artist can still say of each guesser's call, and corrections (A18).
#pragma once

#include "games/leglos/state.h"

// The round that a correction is about, or NULL: the last one while the next is being studied.
const Round *leglos_last_round(const Leglos *game);
// Sets who got a finished picture of the round being played, or else of `leglos_last_round`.
Refusal leglos_correct(Leglos *game, int attempt, const SeatSet *guessers, bool by_host);

// For the artist: the picture that a call is about now, and where each guesser stands with it.
json_t *leglos_calls_view(const Leglos *game);
