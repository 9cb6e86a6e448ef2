#include "games/leglos/state.h"

const char *const LEGLOS_PHASE_NAMES[] = {"look", "build", "tally", "over", NULL};
const char *const ROUND_END_NAMES[] = {"unknown", "time",    "wood",      "numbers",
                                       "cubes",   "gave_up", "cut_short", NULL};
const char *const GUESSING_NAMES[] = {"tap", "aloud", NULL};

json_t *attempt_misses_json(const Attempt *attempt) {
    json_t *misses = json_array();
    for (int i = 0; i < attempt->miss_count; i++) {
        json_t *entry = append_object(misses);
        put_int(entry, "seat", attempt->misses[i].seat);
        put_index(entry, "number", attempt->misses[i].number);
    }
    return misses;
}

int leglos_player_index(const Leglos *game, int seat) {
    for (int i = 0; i < game->player_count; i++) {
        if (game->players[i].seat == seat) {
            return i;
        }
    }
    return NONE;
}

bool leglos_is_guesser(const Leglos *game, int seat) {
    return seat != game->artist.holder && leglos_player_index(game, seat) != NONE;
}

static int cubes_of(const Round *round, int seat) {
    int cubes = 0;
    for (int i = 0; i < round->attempt_count; i++) {
        cubes += seat_set_has(&round->attempts[i].guessers, seat);
    }
    return cubes;
}

static int all_cubes(const Round *round) {
    int cubes = 0;
    for (int i = 0; i < round->attempt_count; i++) {
        cubes += round->attempts[i].guessers.count;
    }
    return cubes;
}

int round_cubes_left(const Round *round, int seat) {
    return GUESSING_CUBES - cubes_of(round, seat);
}

// L12
int round_gained(const Round *round, int seat) {
    return seat == round->artist ? all_cubes(round) : cubes_of(round, seat);
}

int leglos_cubes_left(const Leglos *game, int seat) {
    return round_cubes_left(&game->round, seat);
}

bool leglos_is_in(const Leglos *game, int seat) {
    return leglos_is_guesser(game, seat) && leglos_cubes_left(game, seat) > 0 &&
           !game->players[leglos_player_index(game, seat)].is_out;
}

int leglos_gained(const Leglos *game, int seat) {
    return game->phase < LEGLOS_TALLY ? 0 : round_gained(&game->round, seat);
}

int leglos_score(const Leglos *game, const Player *player) {
    return player->banked_score + leglos_gained(game, player->seat);
}

// L13, L14
int leglos_next_artist(const Leglos *game, const Roster *roster) {
    SeatSet order = roster_all(roster);
    int first = rotation_next_index(&game->artist, &order);
    for (int step = 0; step < order.count && game->phase != LEGLOS_OVER; step++) {
        int seat = order.numbers[(first + step) % order.count];
        int index = leglos_player_index(game, seat);
        if (index != NONE && !game->players[index].was_artist) {
            return seat;
        }
    }
    return NONE;
}

// N2. A computer can't hear a call either.
Guessing leglos_guessing(const Leglos *game, const Roster *roster) {
    bool calls_are_heard =
        roster_all_hear(roster) && !seat_is_computer(roster_find(roster, game->artist.holder));
    return calls_are_heard ? game->settings.guessing : GUESSING_TAP;
}

int round_first_piece(const Round *round, int attempt) {
    int first = 0;
    for (int i = 0; i < attempt; i++) {
        first += round->attempts[i].piece_count;
    }
    return first;
}

int round_table_size(const Round *round) {
    return round->piece_count - round_first_piece(round, round->attempt_count);
}

// L3, L10
json_t *round_attempt_table_json(const Round *round, int attempt) {
    int count = round->attempts[attempt].is_wiped ? 0 : round->attempts[attempt].piece_count;
    return pieces_json(round->pieces + round_first_piece(round, attempt), count);
}

int round_supply(const Round *round, PieceKind kind) {
    return FULL_SUPPLY[kind] - pieces_of_kind(round->pieces, round->piece_count, kind);
}

// L11, L22
RoundEnd round_shortage(const Round *round) {
    if (round->piece_count == TOTAL_PIECES) {
        return END_WOOD;
    }
    return round->attempt_count + 1 >= round->board.count ? END_NUMBERS : END_UNKNOWN;
}

// L27
bool round_may_reopen(const Round *round) {
    if (round->attempt_count == 0 || round_table_size(round) > 0) {
        return false;
    }
    const Attempt *last = &round->attempts[round->attempt_count - 1];
    return last->all_out && last->guessers.count == 0;
}

const Attempt *round_attempt_of(const Round *round, int number) {
    for (int i = 0; i < round->attempt_count; i++) {
        if (round->attempts[i].number == number) {
            return &round->attempts[i];
        }
    }
    return NULL;
}
