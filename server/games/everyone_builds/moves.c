#include "games/everyone_builds/everyone_builds.h"

#include "games/everyone_builds/flow.h"

enum {
    BUILDER = FIRST_SEAT_ROLE,
    // A builder who isn't done.
    AT_WORK = FIRST_SEAT_ROLE << 1,
    GUESSER = FIRST_SEAT_ROLE << 2,
};

unsigned builds_roles(const void *state, int seat, const Roster *roster) {
    const Builds *game = state;
    int index = builds_felt_index(game, seat);
    bool is_at_work = index != NONE && !game->felts[index].is_done;
    return (index != NONE ? BUILDER : 0) | (is_at_work ? AT_WORK : 0) |
           (builds_may_guess(game, seat, roster) ? GUESSER : 0);
}

// The mover's felt, or NULL if the move is refused.
static Felt *felt_for(Builds *game, const Move *move) {
    return move->refusal ? NULL : &game->felts[builds_felt_index(game, move->seat)];
}

static Refusal move_on(void *state, Move *move, Play *play) {
    if (!move->refusal) {
        builds_move_on(state, play);
    }
    return move->refusal;
}

// P2
static Refusal lay(void *state, Move *move, Play *play) {
    (void)play;
    Piece piece = piece_read(move->fields);
    Felt *felt = felt_for(state, move);
    if (!felt) {
        return move->refusal;
    }
    if (pieces_of_kind(felt->pieces, felt->piece_count, piece.kind) >= HALF_SUPPLY[piece.kind]) {
        return REFUSED_NO_PIECE_LEFT;
    }
    felt->pieces[felt->piece_count++] = piece;
    return ACCEPTED;
}

static Refusal move_piece(void *state, Move *move, Play *play) {
    (void)play;
    Felt *felt = felt_for(state, move);
    int index = fields_int(move->fields, "piece", 0, (felt ? felt->piece_count : FELT_PIECES) - 1);
    Piece place = piece_read_place(move->fields, LARGE_DISK);
    if (felt && fields_ok(move->fields)) {
        place.kind = felt->pieces[index].kind;
        felt->pieces[index] = place;
    }
    return move->refusal;
}

// Nobody has seen the piece, so it is never too late.
static Refusal take_back(void *state, Move *move, Play *play) {
    (void)play;
    Felt *felt = felt_for(state, move);
    if (!felt) {
        return move->refusal;
    }
    if (felt->piece_count == 0) {
        return REFUSED_NOT_NOW;
    }
    felt->piece_count--;
    return ACCEPTED;
}

// P3
static Refusal done(void *state, Move *move, Play *play) {
    bool is_done = fields_bool_or(move->fields, "done", true);
    Felt *felt = felt_for(state, move);
    if (felt) {
        felt->is_done = is_done;
        builds_move_on_if_all_ready(state, play);
    }
    return move->refusal;
}

// P4
static Refusal guess(void *state, Move *move, Play *play) {
    Builds *game = state;
    int number = fields_int(move->fields, "number", 1, game->board.count);
    if (game->phase != BUILDS_GUESS) {
        return game->phase == BUILDS_REVEAL ? REFUSED_OLD_PROMPT : REFUSED_NOT_NOW;
    }
    if (builds_guess_of(game, move->seat) || game->guess_count == MAX_BUILDERS) {
        return REFUSED_ALREADY_GUESSED;
    }
    if (move->refusal) {
        return REFUSED_NOT_A_GUESSER;
    }
    SeatSet partners = builds_partners(play->roster, move->seat);
    game->guesses[game->guess_count++] = (TileGuess){partners, number};
    builds_move_on_if_all_ready(game, play);
    return ACCEPTED;
}

enum {
    BUILD = IN_PHASE(BUILDS_BUILD),
};

const MoveRule BUILDS_MOVES[] = {
    {"begin", ROLE_ACTING_HOST, IN_PHASE(BUILDS_LOOK), move_on},
    {"lay", AT_WORK, BUILD, lay},
    {"move", AT_WORK, BUILD, move_piece},
    {"take_back", AT_WORK, BUILD, take_back},
    {"done", BUILDER, BUILD, done},
    {"guess", GUESSER, IN_PHASE(BUILDS_GUESS), guess},
    {"next", ROLE_ACTING_HOST, IN_PHASE(BUILDS_REVEAL) | IN_PHASE(BUILDS_TALLY), move_on},
    {0},
};
