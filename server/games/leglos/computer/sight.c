#include "games/leglos/computer/sight.h"

#include <limits.h>

#include "base/limits.h"
#include "games/wood/pictures.h"

static const char *const PHASE_NAMES[] = {"look", "build", "tally", "over", NULL};

typedef enum {
    ABSENT,
    PERSON,
    COMPUTER,
} Sitter;

static Sitter who_sits(Fields *room, int seat) {
    const json_t *seats = fields_array(room, "seats", MAX_SEATS);
    for (size_t i = 0; i < json_array_size(seats); i++) {
        Fields sitter = fields_item(room, seats, i);
        if (fields_int(&sitter, "seat", 0, INT_MAX) != seat) {
            continue;
        }
        if (fields_bool_or(&sitter, "computer", false)) {
            return COMPUTER;
        }
        return fields_bool(&sitter, "connected") ? PERSON : ABSENT;
    }
    return ABSENT;
}

static void read_board(Fields *game, Sight *sight) {
    const json_t *board = fields_array(game, "board", MAX_SEEN_TILES);
    for (size_t i = 0; i < json_array_size(board); i++) {
        Fields tile = fields_item(game, board, i);
        sight->tiles[sight->tile_count++] = (SeenTile){
            .picture = picture_find(fields_text(&tile, "picture")),
            .ruled_out = json_array_size(fields_array(&tile, "cubes", MAX_SEATS)) > 0,
        };
    }
    const json_t *attempts = fields_array(game, "attempts", MAX_SEEN_TILES);
    int finished = (int)json_array_size(attempts);
    if (finished > 0) {
        Fields last = fields_item(game, attempts, finished - 1);
        sight->last_was_unbuilt = json_array_size(fields_array(&last, "table", TOTAL_PIECES)) == 0;
    }
    sight->numbers_left = sight->tile_count - finished - 1;
    if (fields_has(game, "secret")) {
        Fields secret = fields_object(game, "secret");
        sight->secret_number = fields_int(&secret, "number", 1, sight->tile_count);
    }
}

static void read_wood(Fields *game, Sight *sight) {
    sight->piece_count = pieces_read(game, "table", sight->table, TOTAL_PIECES);
    Fields supply = fields_object(game, "supply");
    for (int kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        sight->supply[kind] = fields_int(&supply, PIECE_KIND_NAMES[kind], 0, FULL_SUPPLY[kind]);
    }
}

static void read_guessers(Fields *game, Fields *room, int own_seat, Sight *sight) {
    const json_t *players = fields_array(game, "players", MAX_SEATS);
    for (size_t i = 0; i < json_array_size(players); i++) {
        Fields player = fields_item(game, players, i);
        int seat = fields_int(&player, "seat", 0, INT_MAX);
        int wrong = fields_index(&player, "wrong", sight->tile_count);
        if (wrong > 0) {
            sight->tiles[wrong - 1].ruled_out = true;
        }
        bool may_guess = fields_bool(&player, "in");
        if (seat == own_seat) {
            sight->may_guess = may_guess;
        } else if (may_guess && who_sits(room, seat) == PERSON) {
            sight->races_person = true;
        }
    }
}

static void read_roles(Fields *game, Fields *room, int own_seat, Sight *sight) {
    int artist = fields_index(game, "artist", INT_MAX);
    int next_artist = fields_index(game, "next_artist", INT_MAX);
    sight->is_artist = artist == own_seat;
    sight->artist_is_computer = who_sits(room, artist) == COMPUTER;
    bool is_first_dealer = sight->artist_is_computer ? sight->is_artist : next_artist == own_seat;
    sight->must_deal = is_first_dealer && who_sits(room, artist) != PERSON &&
                       who_sits(room, next_artist) != PERSON;
    read_guessers(game, room, own_seat, sight);
}

bool sight_read(const json_t *view, int seat, Sight *sight) {
    Fields message = fields_of(view);
    Fields room = fields_object(&message, "room");
    Fields settings = fields_object(&room, "settings");
    Fields game = fields_object(&message, "game");
    *sight = (Sight){
        .skill = fields_choice(&settings, "level", SKILL_NAMES),
        .phase = fields_choice(&game, "phase", PHASE_NAMES),
        .prompt = fields_count(&game, "prompt"),
        .round = fields_int(&game, "round", 0, INT_MAX),
    };
    read_board(&game, sight);
    read_wood(&game, sight);
    read_roles(&game, &room, seat, sight);
    return fields_ok(&message);
}
