#include "games/leglos/calls.h"

typedef enum {
    STANDING_IN,
    STANDING_RIGHT,
    // Right by a tap, which the artist can't take away.
    STANDING_TAPPED,
    // Out by a call that the artist denied, and can allow again (L27).
    STANDING_DENIED,
    STANDING_CLOSED,
} Standing;

static const char *const STANDING_NAMES[] = {"in", "right", "tapped", "denied", "closed"};

const Round *leglos_last_round(const Leglos *game) {
    bool is_open = game->phase == LEGLOS_LOOK && game->last_round.attempt_count > 0;
    return is_open ? &game->last_round : NULL;
}

static Refusal check_new_cube(const Leglos *game, const Round *round, const Attempt *attempt,
                              int seat) {
    if (seat == round->artist || leglos_player_index(game, seat) == NONE) {
        return REFUSED_NOT_A_GUESSER;
    }
    if (attempt->piece_count == 0) {
        return REFUSED_TOO_EARLY;
    }
    return round_cubes_left(round, seat) > 0 ? ACCEPTED : REFUSED_NO_CUBES;
}

static bool takes_a_tap_away(const Attempt *attempt, const SeatSet *guessers) {
    for (int i = 0; i < attempt->tappers.count; i++) {
        int seat = attempt->tappers.numbers[i];
        if (seat_set_has(&attempt->guessers, seat) && !seat_set_has(guessers, seat)) {
            return true;
        }
    }
    return false;
}

static Refusal correct_in(const Leglos *game, Round *round, int index, const SeatSet *guessers,
                          bool by_host) {
    if (index >= round->attempt_count) {
        return REFUSED_NOT_NOW;
    }
    Attempt *attempt = &round->attempts[index];
    if (!by_host && takes_a_tap_away(attempt, guessers)) {
        return REFUSED_HOST_ONLY;
    }
    bool differs = guessers->count != attempt->guessers.count;
    for (int i = 0; i < guessers->count; i++) {
        if (!seat_set_has(&attempt->guessers, guessers->numbers[i])) {
            Refusal refusal = check_new_cube(game, round, attempt, guessers->numbers[i]);
            if (refusal) {
                return refusal;
            }
            differs = true;
        }
    }
    attempt->is_corrected |= differs;
    attempt->guessers = *guessers;
    return ACCEPTED;
}

static void bank_last_round(Leglos *game, int sign) {
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];
        player->banked_score += sign * round_gained(&game->last_round, player->seat);
    }
}

Refusal leglos_correct(Leglos *game, int attempt, const SeatSet *guessers, bool by_host) {
    if (!leglos_last_round(game)) {
        return correct_in(game, &game->round, attempt, guessers, by_host);
    }
    bank_last_round(game, -1);
    Refusal refusal = correct_in(game, &game->last_round, attempt, guessers, by_host);
    bank_last_round(game, +1);
    return refusal;
}

// Until the next picture has wood, a call is still about the last one. So it is on the tally, where
// the round's end may have set aside a picture that was never begun.
static int attempt_called(const Leglos *game) {
    const Round *round = &game->round;
    int last = round->attempt_count - 1;
    if (game->phase == LEGLOS_TALLY && last > 0 && round->attempts[last].piece_count == 0) {
        last--;
    }
    bool is_called = last >= 0 && round_table_size(round) == 0;
    return is_called && round->attempts[last].piece_count > 0 ? last : NONE;
}

static Standing standing_in_open_picture(const Leglos *game, const Player *player) {
    if (player->is_out && player->wrong_number == NONE) {
        return STANDING_DENIED;
    }
    bool may_call = round_table_size(&game->round) > 0 && leglos_is_in(game, player->seat);
    return may_call ? STANDING_IN : STANDING_CLOSED;
}

static Standing standing_in_attempt(const Leglos *game, const Attempt *attempt, int seat) {
    if (seat_set_has(&attempt->guessers, seat)) {
        return seat_set_has(&attempt->tappers, seat) ? STANDING_TAPPED : STANDING_RIGHT;
    }
    bool may_reopen = game->phase == LEGLOS_BUILD && round_may_reopen(&game->round);
    for (int i = 0; i < attempt->miss_count; i++) {
        if (attempt->misses[i].seat == seat) {
            bool was_call = attempt->misses[i].number == NONE;
            return was_call && may_reopen ? STANDING_DENIED : STANDING_CLOSED;
        }
    }
    return leglos_cubes_left(game, seat) > 0 ? STANDING_IN : STANDING_CLOSED;
}

json_t *leglos_calls_view(const Leglos *game) {
    int attempt = attempt_called(game);
    json_t *view = json_object();
    put_index(view, "attempt", attempt);
    json_t *guessers = put_array(view, "guessers");
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        if (leglos_is_guesser(game, player->seat)) {
            Standing standing =
                attempt == NONE
                    ? standing_in_open_picture(game, player)
                    : standing_in_attempt(game, &game->round.attempts[attempt], player->seat);
            json_t *entry = append_object(guessers);
            put_int(entry, "seat", player->seat);
            put_text(entry, "standing", STANDING_NAMES[standing]);
        }
    }
    return view;
}
