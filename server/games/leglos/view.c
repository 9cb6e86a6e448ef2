#include "games/leglos/leglos.h"

#include "games/feat.h"
#include "games/leglos/calls.h"
#include "games/leglos/chosen.h"

static json_t *tiles_view(const Round *round, const Language *language) {
    json_t *tiles = board_view(&round->board, language);
    for (int i = 0; i < round->attempt_count; i++) {
        const Attempt *attempt = &round->attempts[i];
        json_t *tile = json_array_get(tiles, attempt->number - 1);
        put_json(tile, "cubes", seat_set_json(&attempt->guessers));
    }
    return tiles;
}

static json_t *table_view(const Round *round) {
    int first = round_first_piece(round, round->attempt_count);
    return pieces_json(round->pieces + first, round->piece_count - first);
}

static json_t *players_view(const Leglos *game, const Roster *roster) {
    json_t *players = json_array();
    for (int i = 0; i < roster->count; i++) {
        int index = leglos_player_index(game, roster->seats[i].number);
        if (index == NONE) {
            continue;
        }
        const Player *player = &game->players[index];
        json_t *entry = append_object(players);
        put_int(entry, "seat", player->seat);
        put_int(entry, "score", leglos_score(game, player));
        put_int(entry, "gained", leglos_gained(game, player->seat));
        put_int(entry, "cubes", leglos_cubes_left(game, player->seat));
        put_bool(entry, "in", leglos_is_in(game, player->seat));
        put_bool(entry, "guessed", player->is_out);
        put_index(entry, "wrong", player->wrong_number);
    }
    return players;
}

// L21
static json_t *attempts_view(const Round *round, bool is_over) {
    json_t *attempts = json_array();
    for (int i = 0; i < round->attempt_count; i++) {
        const Attempt *attempt = &round->attempts[i];
        bool revealed = is_over || attempt->guessers.count > 0;
        json_t *entry = append_object(attempts);
        put_index(entry, "number", revealed ? attempt->number : NONE);
        put_json(entry, "seats", seat_set_json(&attempt->guessers));
        put_json(entry, "tapped", seat_set_json(&attempt->tappers));
        put_bool(entry, "corrected", attempt->is_corrected);
        put_json(entry, "misses", attempt_misses_json(attempt));
        put_json(entry, "table", round_attempt_table_json(round, i));
        put_bool(entry, "wiped", attempt->is_wiped);
    }
    return attempts;
}

static int top_score(const Leglos *game) {
    int top = 0;
    for (int i = 0; i < game->player_count; i++) {
        int score = leglos_score(game, &game->players[i]);
        top = score > top ? score : top;
    }
    return top;
}

// L14, L24
static json_t *winners_view(const Leglos *game, const Roster *roster) {
    SeatSet winners = {0};
    for (int i = 0; i < roster->count && game->phase == LEGLOS_OVER; i++) {
        int index = leglos_player_index(game, roster->seats[i].number);
        if (index != NONE && leglos_score(game, &game->players[index]) == top_score(game)) {
            seat_set_add(&winners, roster->seats[i].number);
        }
    }
    return seat_set_json(&winners);
}

json_t *leglos_summary(const void *state, const Play *play) {
    (void)play;
    const Leglos *game = state;
    json_t *summary = json_object();
    json_t *scores = put_array(summary, "scores");
    for (int i = 0; i < game->player_count; i++) {
        int score = leglos_score(game, &game->players[i]);
        json_t *entry = append_object(scores);
        put_json(entry, "seats", json_ints(&game->players[i].seat, 1));
        put_int(entry, "score", score);
        put_bool(entry, "won", score == top_score(game));
    }
    return summary;
}

static int round_total(const Leglos *game) {
    int total = game->round_number;
    for (int i = 0; i < game->player_count; i++) {
        total += !game->players[i].was_artist;
    }
    return total;
}

// L26. It is given as a reading of the timer, which keeps the view the same while time passes.
static json_t *take_back_view(const Round *round) {
    if (round->take_back_until_ms == 0 || !round->timer.running) {
        return json_null();
    }
    return json_integer(timer_deadline(&round->timer) - round->take_back_until_ms);
}

static void show_progress(const Leglos *game, json_t *view) {
    const Round *round = &game->round;
    bool builds = game->phase == LEGLOS_BUILD;
    put_bool(view, "last_picture", builds && round_shortage(round) != END_UNKNOWN);
    put_bool(view, "can_reopen", builds && round_may_reopen(round));
    put_json(view, "take_back_until", take_back_view(round));
    put_text(view, "ended_by", round->end == END_UNKNOWN ? NULL : ROUND_END_NAMES[round->end]);
}

static json_t *last_round_view(const Leglos *game, const Language *language) {
    json_t *view = json_object();
    put_int(view, "round", game->round_number - 1);
    put_int(view, "artist", game->last_round.artist);
    put_json(view, "board", tiles_view(&game->last_round, language));
    put_json(view, "attempts", attempts_view(&game->last_round, true));
    return view;
}

json_t *leglos_shared_view(const void *state, const Play *play) {
    const Leglos *game = state;
    const Round *round = &game->round;
    json_t *view = json_object();
    put_text(view, "phase", LEGLOS_PHASE_NAMES[game->phase]);
    put_int(view, "prompt", play->prompt);
    put_int(view, "round", game->round_number);
    put_int(view, "rounds", round_total(game));
    put_index(view, "artist", game->artist.holder);
    put_index(view, "next_artist", leglos_next_artist(game, play->roster));
    Timer unturned = timer_full(game->settings.seconds);
    timer_show(game->phase == LEGLOS_LOOK ? &unturned : &round->timer, play, view);
    put_bool(view, "peeking", round->peeking);
    put_text(view, "guessing", GUESSING_NAMES[leglos_guessing(game, play->roster)]);
    put_json(view, "board", tiles_view(round, play->language));
    put_json(view, "supply", supply_json(FULL_SUPPLY, round->pieces, round->piece_count));
    put_json(view, "table", table_view(round));
    put_json(view, "players", players_view(game, play->roster));
    put_json(view, "attempts", attempts_view(round, game->phase >= LEGLOS_TALLY));
    put_json(view, "winners", winners_view(game, play->roster));
    show_progress(game, view);
    if (game->phase == LEGLOS_OVER) {
        chosen_show(game, view);
    }
    if (leglos_last_round(game)) {
        put_json(view, "last_round", last_round_view(game, play->language));
    }
    return view;
}

static void show_feat(const Leglos *game, int seat, const Roster *roster, json_t *view) {
    static const char *const CONDITIONS[] = {"seconds", "advanced", "level", NULL};
    int index = leglos_player_index(game, seat);
    int score = index == NONE ? 0 : leglos_score(game, &game->players[index]);
    json_t *conditions = feat_show((Feat){score, "points", score}, view);
    feat_add_settings(conditions, settings_json(LEGLOS_SETTINGS, game, roster), CONDITIONS);
}

json_t *leglos_own_view(const void *state, const SeatSet *viewer, const Play *play,
                        const json_t *shared) {
    const Leglos *game = state;
    json_t *view = json_object();
    board_show_own(shared, viewer, play, view);
    bool builds = seat_set_has(viewer, game->artist.holder);
    // L5
    if (builds && game->phase == LEGLOS_BUILD) {
        put_json(view, "secret", json_pack("{si}", "number", game->round.number));
    }
    if (builds && (game->phase == LEGLOS_BUILD || game->phase == LEGLOS_TALLY)) {
        put_json(view, "calls", leglos_calls_view(game));
    }
    if (game->phase == LEGLOS_OVER && viewer->count == 1 && game->chosen.count == 0) {
        show_feat(game, viewer->numbers[0], play->roster, view);
    }
    return view;
}
