#include "games/everyone_builds/everyone_builds.h"

#include "games/everyone_builds/scoring.h"
#include "games/feat.h"

static json_t *tiles_view(const Builds *game, const Language *language) {
    json_t *tiles = board_view(&game->board, language);
    if (game->phase == BUILDS_REVEAL) {
        const Felt *felt = builds_felt_on_show(game);
        put_json(json_array_get(tiles, felt->number - 1), "cubes", seat_set_json(&felt->solvers));
    }
    return tiles;
}

// Whether the game is waiting for this seat to finish its picture, or to guess.
static bool is_awaited(const Builds *game, int seat, const Roster *roster) {
    int index = builds_felt_index(game, seat);
    bool builds = game->phase == BUILDS_BUILD && index != NONE && !game->felts[index].is_done;
    return builds || builds_may_guess(game, seat, roster);
}

static json_t *players_view(const Builds *game, const Roster *roster) {
    json_t *players = json_array();
    for (int i = 0; i < roster->count; i++) {
        Score score = builds_score_of(game, roster->seats[i].number);
        json_t *entry = append_object(players);
        put_int(entry, "seat", score.seat);
        put_int(entry, "score", score.total);
        put_int(entry, "gained", score.gained);
        put_bool(entry, "awaited", is_awaited(game, score.seat, roster));
    }
    return players;
}

// The tables come only with the tally, or each guess would send them all to everyone again.
static json_t *attempts_view(const Builds *game) {
    json_t *attempts = json_array();
    for (int i = 0; i < game->finished_count; i++) {
        const Felt *felt = &game->felts[i];
        json_t *entry = append_object(attempts);
        put_json(entry, "artists", seat_set_json(&felt->builders));
        put_int(entry, "number", felt->number);
        put_json(entry, "seats", seat_set_json(&felt->solvers));
        put_json(entry, "table",
                 pieces_json(felt->pieces, game->phase == BUILDS_TALLY ? felt->piece_count : 0));
        put_int(entry, "bonus", felt->has_bonus ? THRIFT_BONUS : 0);
        put_bool(entry, "wiped", felt->is_wiped);
    }
    return attempts;
}

// P4
static json_t *guesses_view(const Builds *game) {
    json_t *guesses = json_array();
    for (int i = 0; i < game->guess_count && game->phase == BUILDS_REVEAL; i++) {
        json_t *entry = append_object(guesses);
        put_json(entry, "seats", seat_set_json(&game->guesses[i].seats));
        put_int(entry, "number", game->guesses[i].number);
    }
    return guesses;
}

static void show_wood(const Felt *felt, json_t *view) {
    put_json(view, "supply", supply_json(HALF_SUPPLY, felt->pieces, felt->piece_count));
    put_json(view, "table", pieces_json(felt->pieces, felt->piece_count));
}

// P3, P4
static void show_picture(const Builds *game, json_t *view) {
    static const Felt EMPTY;
    const Felt *shown = builds_felt_on_show(game);
    const Felt *felt = shown ? shown : &EMPTY;
    put_index(view, "artist", shown ? shown->builders.numbers[0] : NONE);
    put_json(view, "artists", seat_set_json(&felt->builders));
    show_wood(felt, view);
    put_int(view, "pictures", game->phase == BUILDS_BUILD ? 0 : game->felt_count);
}

json_t *builds_shared_view(const void *state, const Play *play) {
    const Builds *game = state;
    json_t *view = json_object();
    put_text(view, "phase", BUILDS_PHASE_NAMES[game->phase]);
    put_int(view, "prompt", play->prompt);
    put_int(view, "round", game->round);
    put_int(view, "rounds", game->settings.rounds);
    put_int(view, "seconds",
            game->phase == BUILDS_GUESS ? game->guess_seconds : game->settings.seconds);
    Timer unturned = timer_full(game->settings.seconds);
    timer_show(game->phase == BUILDS_LOOK ? &unturned : &game->timer, play, view);
    put_json(view, "board", tiles_view(game, play->language));
    show_picture(game, view);
    put_json(view, "guesses", guesses_view(game));
    put_json(view, "attempts", attempts_view(game));
    put_json(view, "players", players_view(game, play->roster));
    SeatSet winners =
        game->phase == BUILDS_OVER ? builds_leaders(game, play->roster) : (SeatSet){0};
    put_json(view, "winners", seat_set_json(&winners));
    return view;
}

static void show_feat(const Builds *game, int seat, const Roster *roster, json_t *view) {
    static const char *const CONDITIONS[] = {"seconds", "rounds", NULL};
    int score = builds_score_of(game, seat).total;
    json_t *conditions = feat_show((Feat){score, "points", score}, view);
    feat_add_settings(conditions, settings_json(BUILDS_SETTINGS, game, roster), CONDITIONS);
}

json_t *builds_own_view(const void *state, const SeatSet *viewer, const Play *play,
                        const json_t *shared) {
    const Builds *game = state;
    json_t *view = json_object();
    board_show_own(shared, viewer, play, view);
    for (int i = 0; i < viewer->count; i++) {
        int index = builds_felt_index(game, viewer->numbers[i]);
        if (game->phase == BUILDS_BUILD && index != NONE) {
            put_json(view, "secret", json_pack("{si}", "number", game->felts[index].number));
            show_wood(&game->felts[index], view);
        }
        const TileGuess *guess = builds_guess_of(game, viewer->numbers[i]);
        if (guess) {
            put_int(view, "own_guess", guess->number);
        }
    }
    if (game->phase == BUILDS_OVER && viewer->count == 1) {
        show_feat(game, viewer->numbers[0], play->roster, view);
    }
    return view;
}

json_t *builds_summary(const void *state, const Play *play) {
    const Builds *game = state;
    SeatSet winners = builds_leaders(game, play->roster);
    json_t *summary = json_object();
    json_t *scores = put_array(summary, "scores");
    for (int i = 0; i < play->roster->count; i++) {
        Score score = builds_score_of(game, play->roster->seats[i].number);
        json_t *entry = append_object(scores);
        put_json(entry, "seats", json_ints(&score.seat, 1));
        put_int(entry, "score", score.total);
        put_bool(entry, "won", seat_set_has(&winners, score.seat));
    }
    return summary;
}
