// A computer player. It keeps no notes: all that it does follows from its seat's view.
#include "games/everyone_builds/everyone_builds.h"

#include "games/everyone_builds/state.h"
#include "games/wood/computer/matching.h"
#include "games/wood/computer/plan.h"

enum {
    // It watches the replay, and then takes as long as a person might.
    EARLIEST_GUESS_MS = 3000,
    LATEST_GUESS_MS = 6000,
    // The most by which it misjudges a tile's likeness, in hundredths.
    MAX_BIAS = 6,
};

// The parts of the view, and of its game.
typedef struct {
    Fields room;
    Fields game;
    int round;
    // The picture of tile n is at index n - 1.
    int pictures[ADVANCED_TILES];
    int tile_count;
    Piece table[FELT_PIECES];
    int piece_count;
} Seen;

static void read_table(Seen *seen) {
    seen->round = fields_int(&seen->game, "round", 0, MAX_BUILD_ROUNDS);
    Board board = board_load(&seen->game, "board");
    for (; seen->tile_count < board.count; seen->tile_count++) {
        seen->pictures[seen->tile_count] = picture_find(board.tiles[seen->tile_count]);
    }
    seen->piece_count = pieces_read(&seen->game, "table", seen->table, FELT_PIECES);
}

// Nobody watches it build, so it lays a piece each time that it thinks.
static json_t *build_step(Seen *seen, Random *random) {
    Fields secret = fields_object(&seen->game, "secret");
    int picture = seen->pictures[fields_int(&secret, "number", 1, seen->tile_count) - 1];
    int layout = layout_of_round(picture, seen->round);
    Plan plan = layout == NONE ? (Plan){0} : plan_layout(layout_at(picture, layout), HALF_SUPPLY);
    if (seen->piece_count >= plan.count) {
        return json_pack("{ss}", "type", "done");
    }
    return lay_unsteadily(plan.pieces[seen->piece_count], random);
}

static bool artist_is_computer(Seen *seen) {
    int artist = fields_index(&seen->game, "artist", MAX_SERIAL);
    const json_t *seats = fields_array(&seen->room, "seats", MAX_SEATS);
    for (size_t i = 0; i < json_array_size(seats); i++) {
        Fields sitter = fields_item(&seen->room, seats, i);
        if (fields_int(&sitter, "seat", 0, MAX_SERIAL) == artist) {
            return fields_bool_or(&sitter, "computer", false);
        }
    }
    return false;
}

// It may not recognise the very layout that another computer has replayed.
static int likeliest_number(Seen *seen, Random *random) {
    bool is_replayed = artist_is_computer(seen);
    Candidate candidates[ADVANCED_TILES] = {0};
    for (int i = 0; i < seen->tile_count; i++) {
        int picture = seen->pictures[i];
        int left_out = is_replayed ? layout_of_round(picture, seen->round) : NONE;
        candidates[i] = (Candidate){.picture = picture, .label = i + 1, .left_out = left_out};
    }
    candidates_score(candidates, seen->tile_count, seen->table, seen->piece_count);
    for (int i = 0; i < seen->tile_count; i++) {
        candidates[i].likeness += (float)random_within(random, MAX_BIAS) / 100;
    }
    candidates_sort(candidates, seen->tile_count);
    return candidates[0].label;
}

static json_t *guess_step(Seen *seen, Random *random) {
    int64_t watched_ms =
        1000 * fields_count(&seen->game, "seconds") - fields_count(&seen->game, "ms_left");
    int patience_ms = EARLIEST_GUESS_MS + random_below(random, LATEST_GUESS_MS - EARLIEST_GUESS_MS);
    if (watched_ms < patience_ms) {
        return NULL;
    }
    return json_pack("{ss si}", "type", "guess", "number", likeliest_number(seen, random));
}

json_t *builds_computer_move(const ComputerTurn *turn) {
    Fields view = fields_of(turn->view);
    Seen seen = {.room = fields_object(&view, "room"), .game = fields_object(&view, "game")};
    Fields may = fields_object(&seen.game, "may");
    if (!fields_has(&may, "lay") && !fields_has(&may, "guess")) {
        turn->effort->rest_ms = NO_DEADLINE;
        return NULL;
    }
    read_table(&seen);
    return fields_has(&may, "lay") ? build_step(&seen, turn->random)
                                   : guess_step(&seen, turn->random);
}
