#include "games/leglos/leglos.h"

#include "games/leglos/calls.h"
#include "games/leglos/flow.h"

enum {
    ARTIST = FIRST_SEAT_ROLE,
    NEXT_ARTIST = FIRST_SEAT_ROLE << 1,
    // A guesser who is still in, and guesses by tapping.
    TAPPER = FIRST_SEAT_ROLE << 2,
    // The artist, once the round has begun.
    JUDGE = FIRST_SEAT_ROLE << 3,
};

// L18. A computer has no voice.
static bool must_call(const Leglos *game, int seat, const Roster *roster) {
    return leglos_guessing(game, roster) == GUESSING_ALOUD &&
           !seat_is_computer(roster_find(roster, seat));
}

unsigned leglos_roles(const void *state, int seat, const Roster *roster) {
    const Leglos *game = state;
    bool taps = leglos_is_in(game, seat) && !must_call(game, seat, roster);
    bool builds = seat == game->artist.holder;
    return (builds ? ARTIST : 0) | (builds && game->phase != LEGLOS_LOOK ? JUDGE : 0) |
           (seat == leglos_next_artist(game, roster) ? NEXT_ARTIST : 0) | (taps ? TAPPER : 0);
}

// Checks a move of the artist's, once its fields are read. Any such move shows that the artist has
// seen the number (L25).
static Refusal as_artist(Leglos *game, const Move *move, const Play *play) {
    Refusal refusal = fields_ok(move->fields) ? move->refusal : REFUSED_BAD_FIELD;
    if (!refusal) {
        game->round.peeking = false;
        timer_run(&game->round.timer, play->now_ms);
    }
    return refusal;
}

// L6, L8, L19
static Refusal check_guesser(const Leglos *game, int seat) {
    if (!leglos_is_guesser(game, seat)) {
        return REFUSED_NOT_A_GUESSER;
    }
    if (leglos_cubes_left(game, seat) <= 0) {
        return REFUSED_NO_CUBES;
    }
    if (game->players[leglos_player_index(game, seat)].is_out) {
        return REFUSED_ALREADY_GUESSED;
    }
    return round_table_size(&game->round) > 0 ? ACCEPTED : REFUSED_TOO_EARLY;
}

static void put_out(Leglos *game, int seat, int wrong_number, Play *play) {
    Player *player = &game->players[leglos_player_index(game, seat)];
    player->is_out = true;
    player->wrong_number = wrong_number;
    game->round.take_back_until_ms = 0;
    leglos_finish_picture_if_all_out(game, play);
}

static Refusal begin(void *state, Move *move, Play *play) {
    Leglos *game = state;
    if (!move->refusal) {
        game->round.timer = timer_full(game->settings.seconds);
        leglos_draw_number(game, play);
    }
    return move->refusal;
}

static Refusal lay(void *state, Move *move, Play *play) {
    Leglos *game = state;
    Round *round = &game->round;
    Piece piece = piece_read(move->fields);
    Refusal refusal = as_artist(game, move, play);
    if (refusal) {
        return refusal;
    }
    if (round_supply(round, piece.kind) <= 0) {
        return REFUSED_NO_PIECE_LEFT;
    }
    round->pieces[round->piece_count++] = piece;
    round->take_back_until_ms = play->now_ms + TAKE_BACK_MS;
    return ACCEPTED;
}

// L26
static Refusal take_back(void *state, Move *move, Play *play) {
    Leglos *game = state;
    Round *round = &game->round;
    Refusal refusal = as_artist(game, move, play);
    if (refusal) {
        return refusal;
    }
    // A right guess leaves `take_back_until_ms` alone, since the view would give it away (L17).
    if (round_table_size(round) == 0 || round->take_back_until_ms == 0 ||
        play->now_ms > round->take_back_until_ms || round->right_so_far.count > 0) {
        return REFUSED_PIECE_STAYS;
    }
    round->piece_count--;
    round->take_back_until_ms = 0;
    return ACCEPTED;
}

// L20
static Refusal move_piece(void *state, Move *move, Play *play) {
    Leglos *game = state;
    Round *round = &game->round;
    int index = fields_int(move->fields, "piece", 0, TOTAL_PIECES - 1);
    Piece place = piece_read_place(move->fields, LARGE_DISK);
    Refusal refusal = as_artist(game, move, play);
    if (refusal) {
        return refusal;
    }
    if (index >= round_table_size(round)) {
        fields_require(move->fields, "piece", false);
        return REFUSED_BAD_FIELD;
    }
    Piece *piece = &round->pieces[round_first_piece(round, round->attempt_count) + index];
    place.kind = piece->kind;
    *piece = place;
    return ACCEPTED;
}

// L9
static Refusal skip(void *state, Move *move, Play *play) {
    Refusal refusal = as_artist(state, move, play);
    if (!refusal) {
        leglos_finish_picture(state, play);
    }
    return refusal;
}

// L9: as if every number that is left were skipped.
static Refusal give_up(void *state, Move *move, Play *play) {
    Refusal refusal = as_artist(state, move, play);
    if (!refusal) {
        leglos_finish_round(state, END_GAVE_UP, play);
    }
    return refusal;
}

static Refusal peeked(void *state, Move *move, Play *play) {
    return as_artist(state, move, play);
}

// L18, L19
static Refusal check_tap(const Leglos *game, int seat, int number, const Roster *roster) {
    if (game->phase != LEGLOS_BUILD) {
        return game->phase == LEGLOS_LOOK ? REFUSED_TOO_EARLY : REFUSED_NOT_NOW;
    }
    if (must_call(game, seat, roster)) {
        return REFUSED_GUESS_ALOUD;
    }
    if (seat_set_has(&game->round.right_so_far, seat)) {
        return REFUSED_ALREADY_GUESSED;
    }
    const Attempt *earlier = round_attempt_of(&game->round, number);
    if (earlier && earlier->guessers.count > 0) {
        return REFUSED_TILE_SOLVED;
    }
    return check_guesser(game, seat);
}

// L6, L17
static Refusal guess(void *state, Move *move, Play *play) {
    Leglos *game = state;
    Round *round = &game->round;
    int number = fields_int(move->fields, "number", 1, round->board.count);
    Refusal refusal = check_tap(game, move->seat, number, play->roster);
    if (refusal) {
        return refusal;
    }
    if (number != round->number) {
        put_out(game, move->seat, number, play);
        return ACCEPTED;
    }
    if (round->right_so_far.count == 0) {
        // The window's last millisecond is still within it.
        round->window_closes_ms = play->now_ms + TIE_WINDOW_MS + 1;
    }
    seat_set_add(&round->right_so_far, move->seat);
    return ACCEPTED;
}

// L7
static Refusal award(void *state, Move *move, Play *play) {
    Leglos *game = state;
    SeatSet callers = seat_set_read(move->fields, "seats");
    fields_require(move->fields, "seats", callers.count > 0);
    Refusal refusal = as_artist(game, move, play);
    for (int i = 0; i < callers.count && !refusal; i++) {
        refusal = check_guesser(game, callers.numbers[i]);
    }
    if (!refusal) {
        leglos_award_picture(game, &callers, play);
    }
    return refusal;
}

static Refusal miss(void *state, Move *move, Play *play) {
    int guesser = fields_int(move->fields, "guesser", 0, MAX_SERIAL);
    Refusal refusal = as_artist(state, move, play);
    if (!refusal) {
        refusal = check_guesser(state, guesser);
    }
    if (!refusal) {
        put_out(state, guesser, NONE, play);
    }
    return refusal;
}

// L27
static Refusal unmiss(void *state, Move *move, Play *play) {
    Leglos *game = state;
    int guesser = fields_int(move->fields, "guesser", 0, MAX_SERIAL);
    Refusal refusal = as_artist(game, move, play);
    if (refusal) {
        return refusal;
    }
    if (!leglos_is_guesser(game, guesser)) {
        return REFUSED_NOT_A_GUESSER;
    }
    if (round_may_reopen(&game->round)) {
        leglos_reopen_picture(game, play);
    }
    Player *player = &game->players[leglos_player_index(game, guesser)];
    // A tapped guess was the guesser's own, and no slip of the artist's.
    if (!player->is_out || player->wrong_number != NONE) {
        return REFUSED_NOT_NOW;
    }
    player->is_out = false;
    return ACCEPTED;
}

// A18
static Refusal correct(void *state, Move *move, Play *play) {
    Leglos *game = state;
    int index = fields_int(move->fields, "attempt", 0, ADVANCED_TILES - 1);
    SeatSet guessers = seat_set_read(move->fields, "seats");
    Refusal refusal =
        move->refusal ? move->refusal : leglos_correct(game, index, &guessers, move->by_host);
    if (refusal) {
        return refusal;
    }
    if (leglos_last_round(game)) {
        play->amends_gallery = true;
        leglos_keep_pictures(&game->last_round, play);
    }
    leglos_finish_picture_if_all_out(game, play);
    return ACCEPTED;
}

static Refusal pass(void *state, Move *move, Play *play) {
    if (!move->refusal) {
        leglos_finish_round(state, END_CUT_SHORT, play);
    }
    return move->refusal;
}

static Refusal next(void *state, Move *move, Play *play) {
    Leglos *game = state;
    Refusal refusal = game->phase == LEGLOS_TALLY ? move->refusal : REFUSED_NOT_NOW;
    if (!refusal) {
        leglos_next_round(game, play);
    }
    return refusal;
}

enum {
    LOOK = IN_PHASE(LEGLOS_LOOK),
    BUILD = IN_PHASE(LEGLOS_BUILD),
    TALLY = IN_PHASE(LEGLOS_TALLY),
};

const MoveRule LEGLOS_MOVES[] = {
    {"begin", ARTIST, LOOK, begin},
    {"lay", ARTIST, BUILD, lay},
    {"move", ARTIST, BUILD, move_piece},
    {"take_back", ARTIST, BUILD, take_back},
    {"skip", ARTIST, BUILD, skip},
    {"give_up", ARTIST, BUILD, give_up},
    {"peeked", ARTIST, BUILD, peeked},
    {"guess", TAPPER, BUILD, guess},
    {"award", ARTIST, BUILD, award},
    {"miss", ARTIST, BUILD, miss},
    {"unmiss", ARTIST, BUILD, unmiss},
    {"correct", JUDGE | ROLE_HOST, LOOK | BUILD | TALLY, correct},
    {"pass", ROLE_SKIPPER, LOOK | BUILD, pass},
    {"next", ARTIST | NEXT_ARTIST | ROLE_ACTING_HOST, TALLY, next},
    {0},
};
