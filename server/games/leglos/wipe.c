// The host's way to take a rude picture of sticks off every screen.
#include "games/leglos/leglos.h"

#include "games/leglos/state.h"

// The artist gets the wood back, and goes on with the same number.
static Refusal wipe_table(Round *round) {
    if (round_table_size(round) == 0) {
        return REFUSED_NOT_NOW;
    }
    round->piece_count -= round_table_size(round);
    round->take_back_until_ms = 0;
    return ACCEPTED;
}

static Refusal wipe_finished_picture(Round *round, int index) {
    Attempt *attempt = &round->attempts[index];
    if (attempt->piece_count == 0) {
        return REFUSED_NOT_NOW;
    }
    Piece *pieces = round->pieces + round_first_piece(round, index);
    for (int i = 0; i < attempt->piece_count; i++) {
        pieces[i] = (Piece){.kind = pieces[i].kind};
    }
    attempt->is_wiped = true;
    // Reopening it would put its pieces back on the table (L27).
    attempt->all_out = false;
    return ACCEPTED;
}

// The picture on the table has the index that it will have among the attempts, so a wipe that comes
// just too late still meets it.
Refusal leglos_wipe(void *state, Fields *fields, Play *play) {
    (void)play;
    Round *round = &((Leglos *)state)->round;
    int index = fields_int_or(fields, "attempt", 0, round->attempt_count, round->attempt_count);
    return index < round->attempt_count ? wipe_finished_picture(round, index) : wipe_table(round);
}

void leglos_forget_pictures(void *state) {
    Leglos *game = state;
    game->last_round = (Round){0};
    for (int i = 0; i < game->round.attempt_count && game->phase == LEGLOS_OVER; i++) {
        wipe_finished_picture(&game->round, i);
    }
}
