#include "games/leglos/leglos.h"

#include "games/leglos/calls.h"

static json_t *save_round(const Round *round) {
    json_t *saved = json_object();
    put_json(saved, "board", board_save(&round->board));
    put_json(saved, "timer", timer_save(&round->timer));
    put_json(saved, "pieces", pieces_json(round->pieces, round->piece_count));
    json_t *attempts = put_array(saved, "attempts");
    for (int i = 0; i < round->attempt_count; i++) {
        json_t *attempt = append_object(attempts);
        put_int(attempt, "number", round->attempts[i].number);
        put_int(attempt, "piece_count", round->attempts[i].piece_count);
        put_json(attempt, "guessers", seat_set_json(&round->attempts[i].guessers));
        put_json(attempt, "tappers", seat_set_json(&round->attempts[i].tappers));
        put_bool(attempt, "corrected", round->attempts[i].is_corrected);
        put_json(attempt, "misses", attempt_misses_json(&round->attempts[i]));
        put_bool(attempt, "all_out", round->attempts[i].all_out);
        put_bool(attempt, "is_wiped", round->attempts[i].is_wiped);
    }
    put_text(saved, "end", ROUND_END_NAMES[round->end]);
    put_int(saved, "take_back_until_ms", round->take_back_until_ms);
    put_int(saved, "drawn_with_ms", round->drawn_with_ms);
    put_int(saved, "number", round->number);
    put_bool(saved, "peeking", round->peeking);
    put_json(saved, "right_so_far", seat_set_json(&round->right_so_far));
    put_int(saved, "window_closes_ms", round->window_closes_ms);
    return saved;
}

static json_t *save_player(const Player *player) {
    json_t *saved = json_object();
    put_int(saved, "seat", player->seat);
    put_int(saved, "banked_score", player->banked_score);
    put_bool(saved, "was_artist", player->was_artist);
    put_bool(saved, "is_out", player->is_out);
    put_index(saved, "wrong_number", player->wrong_number);
    return saved;
}

json_t *leglos_save(const void *state) {
    const Leglos *game = state;
    json_t *saved = json_object();
    put_text(saved, "phase", LEGLOS_PHASE_NAMES[game->phase]);
    json_t *players = put_array(saved, "players");
    for (int i = 0; i < game->player_count; i++) {
        json_array_append_new(players, save_player(&game->players[i]));
    }
    put_json(saved, "artist", rotation_save(&game->artist));
    put_json(saved, "chosen", picture_list_json(&game->chosen));
    put_int(saved, "round_number", game->round_number);
    put_json(saved, "pictures_seen", seen_pictures_save(&game->seen));
    put_json(saved, "round", save_round(&game->round));
    if (leglos_last_round(game)) {
        put_json(saved, "last_round", save_round(&game->last_round));
        put_int(saved, "last_artist", game->last_round.artist);
    }
    return saved;
}

static void load_pieces(Round *round, Fields *saved) {
    round->piece_count = pieces_read(saved, "pieces", round->pieces, TOTAL_PIECES);
    for (PieceKind kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        fields_require(saved, "pieces", round_supply(round, kind) >= 0);
    }
}

static void load_misses(Attempt *attempt, Fields *saved) {
    const json_t *misses = fields_array_or_empty(saved, "misses", MAX_PLAYERS);
    attempt->miss_count = (int)json_array_size(misses);
    for (int i = 0; i < attempt->miss_count; i++) {
        Fields item = fields_item(saved, misses, i);
        attempt->misses[i].seat = fields_int(&item, "seat", 0, MAX_SERIAL);
        attempt->misses[i].number = fields_index(&item, "number", ADVANCED_TILES);
    }
    attempt->all_out = fields_bool_or(saved, "all_out", false);
}

static void load_attempts(Round *round, Fields *saved) {
    const json_t *attempts = fields_array(saved, "attempts", round->board.count);
    for (size_t i = 0; i < json_array_size(attempts); i++) {
        Fields item = fields_item(saved, attempts, i);
        Attempt attempt = {.number = fields_int(&item, "number", 1, round->board.count)};
        attempt.piece_count = fields_int(&item, "piece_count", 0, round_table_size(round));
        attempt.guessers = seat_set_read(&item, "guessers");
        attempt.is_wiped = fields_bool_or(&item, "is_wiped", false);
        attempt.tappers =
            fields_has(&item, "tappers") ? seat_set_read(&item, "tappers") : (SeatSet){0};
        attempt.is_corrected = fields_bool_or(&item, "corrected", false);
        load_misses(&attempt, &item);
        round->attempts[round->attempt_count++] = attempt;
    }
}

static void load_round(Round *round, LeglosPhase phase, Fields *saved) {
    round->board = board_load(saved, "board");
    load_pieces(round, saved);
    load_attempts(round, saved);
    round->timer = timer_load(saved, "timer");
    round->number = fields_int(saved, "number", phase == LEGLOS_BUILD ? 1 : 0, round->board.count);
    round->peeking = fields_bool(saved, "peeking");
    round->right_so_far = seat_set_read(saved, "right_so_far");
    round->window_closes_ms = fields_count(saved, "window_closes_ms");
    round->end = fields_choice_or(saved, "end", ROUND_END_NAMES, END_UNKNOWN);
    if (fields_has(saved, "take_back_until_ms")) {
        round->take_back_until_ms = fields_count(saved, "take_back_until_ms");
    }
    round->drawn_with_ms = fields_int_or(saved, "drawn_with_ms", 0, MAX_TIMER_S * 1000, 0);
    bool pile_has_a_number = round->attempt_count < round->board.count;
    fields_require(saved, "attempts", phase >= LEGLOS_TALLY || pile_has_a_number);
}

static void load_players(Leglos *game, Fields *saved) {
    const json_t *players = fields_array(saved, "players", MAX_PLAYERS);
    game->player_count = (int)json_array_size(players);
    for (int i = 0; i < game->player_count; i++) {
        Fields item = fields_item(saved, players, i);
        Player *player = &game->players[i];
        player->seat = fields_int(&item, "seat", 0, MAX_SERIAL);
        player->banked_score = fields_int(&item, "banked_score", 0, MAX_SERIAL);
        player->was_artist = fields_bool(&item, "was_artist");
        player->is_out = fields_bool(&item, "is_out");
        player->wrong_number = fields_index(&item, "wrong_number", ADVANCED_TILES);
    }
}

void leglos_load(void *state, Fields *saved) {
    Leglos *game = state;
    game->phase = fields_choice(saved, "phase", LEGLOS_PHASE_NAMES);
    load_players(game, saved);
    game->artist = rotation_load(saved, "artist");
    game->chosen = picture_list_read(saved, "chosen", 1, NULL);
    game->round_number = fields_int(saved, "round_number", 0, MAX_SERIAL);
    game->seen = seen_pictures_load(saved, "pictures_seen");
    Fields round = fields_object(saved, "round");
    load_round(&game->round, game->phase, &round);
    game->round.artist = game->artist.holder;
    if (fields_has(saved, "last_round")) {
        Fields last_round = fields_object(saved, "last_round");
        load_round(&game->last_round, LEGLOS_TALLY, &last_round);
        game->last_round.artist = fields_int(saved, "last_artist", 0, MAX_SERIAL);
    }
}
