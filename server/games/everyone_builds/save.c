#include "games/everyone_builds/everyone_builds.h"

#include "games/everyone_builds/state.h"

static void save_felt(const Felt *felt, json_t *saved) {
    put_index(saved, "device", felt->device);
    put_json(saved, "builders", seat_set_json(&felt->builders));
    put_json(saved, "insiders", seat_set_json(&felt->insiders));
    put_bool(saved, "is_done", felt->is_done);
    put_json(saved, "pieces", pieces_json(felt->pieces, felt->piece_count));
    put_int(saved, "number", felt->number);
    put_json(saved, "solvers", seat_set_json(&felt->solvers));
    put_json(saved, "missers", seat_set_json(&felt->missers));
    put_bool(saved, "has_convinced_half", felt->has_convinced_half);
    put_bool(saved, "has_bonus", felt->has_bonus);
    put_bool(saved, "is_wiped", felt->is_wiped);
}

static void save_score(const Score *score, json_t *saved) {
    put_int(saved, "seat", score->seat);
    put_int(saved, "total", score->total);
    put_int(saved, "gained", score->gained);
}

static void save_guess(const TileGuess *guess, json_t *saved) {
    put_json(saved, "seats", seat_set_json(&guess->seats));
    put_int(saved, "number", guess->number);
}

json_t *builds_save(const void *state) {
    const Builds *game = state;
    json_t *saved = json_object();
    put_text(saved, "phase", BUILDS_PHASE_NAMES[game->phase]);
    put_int(saved, "round", game->round);
    put_json(saved, "pictures_seen", seen_pictures_save(&game->seen));
    put_json(saved, "board", board_save(&game->board));
    put_json(saved, "timer", timer_save(&game->timer));
    put_int(saved, "guess_seconds", game->guess_seconds);
    put_int(saved, "finished_count", game->finished_count);
    json_t *scores = put_array(saved, "scores");
    for (int i = 0; i < game->score_count; i++) {
        save_score(&game->scores[i], append_object(scores));
    }
    json_t *felts = put_array(saved, "felts");
    for (int i = 0; i < game->felt_count; i++) {
        save_felt(&game->felts[i], append_object(felts));
    }
    json_t *guesses = put_array(saved, "guesses");
    for (int i = 0; i < game->guess_count; i++) {
        save_guess(&game->guesses[i], append_object(guesses));
    }
    return saved;
}

static void load_pieces(Felt *felt, Fields *saved) {
    felt->piece_count = pieces_read(saved, "pieces", felt->pieces, FELT_PIECES);
    for (PieceKind kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        int laid = pieces_of_kind(felt->pieces, felt->piece_count, kind);
        fields_require(saved, "pieces", laid <= HALF_SUPPLY[kind]);
    }
}

static Felt load_felt(Fields *saved, const Board *board) {
    Felt felt = {.device = fields_index(saved, "device", MAX_DEVICES - 1)};
    felt.builders = seat_set_read(saved, "builders");
    fields_require(saved, "builders", felt.builders.count > 0);
    felt.insiders = seat_set_read(saved, "insiders");
    felt.is_done = fields_bool(saved, "is_done");
    load_pieces(&felt, saved);
    felt.number = fields_int(saved, "number", 1, board->count);
    felt.solvers = seat_set_read(saved, "solvers");
    felt.missers = seat_set_read(saved, "missers");
    felt.has_convinced_half = fields_bool(saved, "has_convinced_half");
    felt.has_bonus = fields_bool(saved, "has_bonus");
    felt.is_wiped = fields_bool(saved, "is_wiped");
    return felt;
}

static void load_felts(Builds *game, Fields *saved) {
    const json_t *felts = fields_array(saved, "felts", MAX_BUILDERS);
    game->felt_count = (int)json_array_size(felts);
    for (int i = 0; i < game->felt_count; i++) {
        Fields item = fields_item(saved, felts, i);
        game->felts[i] = load_felt(&item, &game->board);
    }
    int fewest = game->phase == BUILDS_REVEAL;
    int most = game->phase < BUILDS_GUESS ? 0 : game->felt_count - (game->phase == BUILDS_GUESS);
    game->finished_count = fields_int(saved, "finished_count", fewest, most);
}

static void load_scores(Builds *game, Fields *saved) {
    const json_t *scores = fields_array(saved, "scores", MAX_BUILDERS);
    game->score_count = (int)json_array_size(scores);
    for (int i = 0; i < game->score_count; i++) {
        Fields item = fields_item(saved, scores, i);
        game->scores[i].seat = fields_int(&item, "seat", 0, MAX_SERIAL);
        game->scores[i].total = fields_int(&item, "total", 0, MAX_SERIAL);
        game->scores[i].gained = fields_int(&item, "gained", 0, MAX_SERIAL);
    }
}

static void load_guesses(Builds *game, Fields *saved) {
    const json_t *guesses = fields_array(saved, "guesses", MAX_BUILDERS);
    game->guess_count = (int)json_array_size(guesses);
    for (int i = 0; i < game->guess_count; i++) {
        Fields item = fields_item(saved, guesses, i);
        game->guesses[i].seats = seat_set_read(&item, "seats");
        game->guesses[i].number = fields_int(&item, "number", 1, game->board.count);
    }
}

void builds_load(void *state, Fields *saved) {
    Builds *game = state;
    game->phase = fields_choice(saved, "phase", BUILDS_PHASE_NAMES);
    game->round = fields_int(saved, "round", 0, MAX_BUILD_ROUNDS);
    game->seen = seen_pictures_load(saved, "pictures_seen");
    game->board = board_load(saved, "board");
    fields_require(saved, "board", game->phase == BUILDS_OVER || game->board.count >= BASIC_TILES);
    game->timer = timer_load(saved, "timer");
    game->guess_seconds = fields_int_or(saved, "guess_seconds", 0, MAX_TIMER_S, GUESS_SECONDS);
    load_scores(game, saved);
    load_felts(game, saved);
    load_guesses(game, saved);
}
