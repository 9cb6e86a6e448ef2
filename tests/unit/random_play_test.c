// Seeded random play of every game, through the room's own commands.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/activity/state.h"
#include "games/everyone_builds/state.h"
#include "games/leglos/state.h"
#include "room/command.h"
#include "room/door.h"
#include "room/door_view.h"
#include "room/play.h"
#include "room/snapshot.h"
#include "room/view.h"
#include "support/check.h"

enum {
    GAMES_EACH = 25,
    DEVICES = 5,
    // One more waits at the door.
    OUTSIDER = DEVICES,
    STEP_LIMIT = 200000,
};

typedef struct {
    Room *room;
    Random random;
    RoomContext context;
    bool connected[MAX_DEVICES];
    bool silent[MAX_DEVICES];
    // What the outsider saw when it came.
    json_t *door;
} Playthrough;

// Changes all that this device can't know, and returns whether there was any such thing.
typedef bool Redraw(Playthrough *run, void *state, const SeatSet *viewer);

static int roll(Playthrough *run, int bound) {
    return random_below(&run->random, bound);
}

static bool is_move(const Playthrough *run, const json_t *message) {
    const MoveRule *rule = room_game(run->room)->moves;
    while (rule->verb &&
           !text_equal(rule->verb, json_string_value(json_object_get(message, "type")))) {
        rule++;
    }
    return rule->verb != NULL;
}

// Whether the device's view offers this move to the seat that it names, or to the host.
static bool is_offered(Playthrough *run, int device, const json_t *move) {
    json_t *view = room_game_view(run->room, device, &run->context);
    const json_t *may = json_object_get(view, "may");
    const json_t *movers = json_object_get(may, json_string_value(json_object_get(move, "type")));
    bool offered = false;
    for (size_t i = 0; i < json_array_size(movers); i++) {
        const json_t *mover = json_array_get(movers, i);
        offered =
            offered || json_is_null(mover) || json_equal(mover, json_object_get(move, "seat"));
    }
    json_decref(view);
    return offered;
}

static bool apply(Playthrough *run, int device, json_t *message) {
    char *before = room_save(run->room);
    Room *copy = room_copy(run->room);
    json_t *reply = json_object();
    Refusal refusal = room_apply(copy, device, message, reply, &run->context);
    bool accepted = refusal == ACCEPTED;
    if (is_offered(run, device, message)) {
        assert_int_not_equal(refusal, REFUSED_NOT_YOUR_TURN);
        assert_int_not_equal(refusal, REFUSED_GUESS_ALOUD);
    } else if (is_move(run, message)) {
        assert_false(accepted);
    }
    char *after = room_save(run->room);
    // A refusal drops the copy, so it changes nothing as long as the two share nothing.
    assert_string_equal(before, after);
    room_free(accepted ? run->room : copy);
    run->room = accepted ? copy : run->room;
    free(before);
    free(after);
    json_decref(reply);
    json_decref(message);
    return accepted;
}

static void seat_players(Playthrough *run, const char *settings) {
    for (int device = 1; device < DEVICES; device++) {
        Token token = token_draw(&run->random);
        door_receive(run->room,
                     (Arrival){door_add_device(run->room, &token, &run->context), NONE, false});
    }
    int seats = 4 + roll(run, 3);
    for (int i = 0; i < seats; i++) {
        // The last device is a TV.
        assert_true(apply(run, i % (DEVICES - 1), parse_json("{'type':'sit','name':'P'}")));
    }
    assert_true(apply(run, 0, parse_json("{'type':'configure','settings':{%s}}", settings)));
    assert_true(apply(run, 0, parse_json("{'type':'start'}")));
    Token token = token_draw(&run->random);
    assert_int_equal(door_add_device(run->room, &token, &run->context), OUTSIDER);
    run->door = door_outside_view(run->room, OUTSIDER);
}

static const char *random_verb(Playthrough *run) {
    static const char *const RARE[] = {"kick", "leave",   "pause", "sit",
                                       "pass", "give_up", "cards", "admit"};
    if (run->room->pause != PAUSE_NONE && roll(run, 3) == 0) {
        return "resume";
    }
    if (roll(run, 60) == 0) {
        return RARE[roll(run, COUNT_OF(RARE))];
    }
    const MoveRule *moves = room_game(run->room)->moves;
    int count = 0;
    while (moves[count].verb) {
        count++;
    }
    const MoveRule *rule = &moves[roll(run, count)];
    bool is_rare = rule->roles == ROLE_SKIPPER || text_equal(rule->verb, "give_up");
    return is_rare ? "guess" : rule->verb;
}

// Has every field of every move, most of them in range.
static json_t *random_move(Playthrough *run, int seat) {
    json_t *message = parse_json("{'name':'Late','text':'cat'}");
    put_text(message, "type", random_verb(run));
    put_int(message, "seat", seat);
    put_int(message, "prompt", run->room->prompt - (roll(run, 30) == 0));
    put_text(message, "kind", PIECE_KIND_NAMES[roll(run, PIECE_KIND_COUNT)]);
    put_text(message, "cards", CARD_LEVEL_NAMES[roll(run, CARD_LEVEL_COUNT)]);
    put_int(message, "x", roll(run, 4100));
    put_int(message, "y", roll(run, 3100));
    put_int(message, "angle", roll(run, 365));
    put_int(message, "device", roll(run, DEVICES));
    put_int(message, "piece", roll(run, 4));
    put_int(message, "attempt", roll(run, 4));
    put_bool(message, "done", roll(run, 4) == 0);
    put_int(message, "number", roll(run, 21));
    put_index(message, "team", roll(run, 4) - 1);
    put_json(message, "seats", json_pack("[i]", roll(run, 6)));
    if (!room_max_teams(run->room)) {
        put_int(message, "guesser", roll(run, 6));
    }
    return message;
}

static int unused_number(Playthrough *run, const Round *round) {
    int number = 0;
    do {
        number = 1 + roll(run, round->board.count);
    } while (round_attempt_of(round, number));
    return number;
}

static bool redraw_leglos(Playthrough *run, void *state, const SeatSet *viewer) {
    Leglos *game = state;
    Round *round = &game->round;
    if (game->phase != LEGLOS_BUILD) {
        return false;
    }
    round->right_so_far = (SeatSet){.numbers = {roll(run, 6)}, .count = roll(run, 2)};
    for (int i = 0; i < round->attempt_count && !seat_set_has(viewer, game->artist.holder); i++) {
        if (round->attempts[i].guessers.count == 0) {
            round->attempts[i].number = unused_number(run, round);
        }
    }
    if (!seat_set_has(viewer, game->artist.holder)) {
        round->number = unused_number(run, round);
    }
    return true;
}

static bool redraw_activity(Playthrough *run, void *state, const SeatSet *viewer) {
    Activity *game = state;
    Turn *turn = &game->turn;
    if (game->phase >= ACTIVITY_RESULT || seat_set_has(viewer, turn->performer)) {
        return false;
    }
    random_bytes(&run->random, game->seen.cards.bits, 40);
    // One of these has a picture.
    text_copy(turn->term, sizeof turn->term, roll(run, 2) ? "another term" : "cat");
    text_copy(turn->hint, sizeof turn->hint, "another hint");
    text_copy(turn->answers, sizeof turn->answers, "another answer");
    turn->card = roll(run, MAX_DECK_CARDS);
    // In an open round, a close guess is left out of rivals' views.
    bool is_open = activity_is_open(game, &run->room->roster);
    for (int i = 0; i < turn->guesses.count; i++) {
        Line *guess = &turn->guesses.lines[i];
        guess->ruling.is_whole = roll(run, 2);
        if (!is_open && !seat_set_has(viewer, guess->seat)) {
            guess->ruling.verdict = roll(run, 2);
        }
    }
    return true;
}

static bool has_any(const SeatSet *seats, const SeatSet *viewer) {
    bool has = false;
    for (int i = 0; i < viewer->count; i++) {
        has = has || seat_set_has(seats, viewer->numbers[i]);
    }
    return has;
}

static void redraw_wood(Playthrough *run, Felt *felt) {
    felt->piece_count = roll(run, 3);
    for (int i = 0; i < felt->piece_count; i++) {
        felt->pieces[i] = (Piece){roll(run, PIECE_KIND_COUNT), roll(run, 4000), 0, 0};
    }
}

static bool redraw_everyone_builds(Playthrough *run, void *state, const SeatSet *viewer) {
    Builds *game = state;
    for (int i = game->finished_count; i < game->felt_count; i++) {
        Felt *felt = &game->felts[i];
        if (game->phase == BUILDS_BUILD && has_any(&felt->builders, viewer)) {
            continue;
        }
        felt->number = 1 + roll(run, game->board.count);
        if (felt != builds_felt_on_show(game)) {
            redraw_wood(run, felt);
        }
    }
    for (int i = 0; i < game->guess_count && game->phase == BUILDS_GUESS; i++) {
        if (!has_any(&game->guesses[i].seats, viewer)) {
            game->guesses[i].number = 1 + roll(run, game->board.count);
        }
    }
    // The order of the pictures to come is a secret too.
    if (game->finished_count + 2 < game->felt_count) {
        Felt *last = &game->felts[game->felt_count - 1];
        Felt other = last[-1];
        last[-1] = *last;
        *last = other;
    }
    return game->finished_count < game->felt_count;
}

static void assert_same_view(Playthrough *run, const Room *other, int device) {
    json_t *real = room_game_view(run->room, device, &run->context);
    json_t *imagined = room_game_view(other, device, &run->context);
    assert_true(json_equal(real, imagined));
    json_decref(real);
    json_decref(imagined);
}

// To it, all that goes on inside is a secret.
static void assert_door_shows_nothing(Playthrough *run, const Room *room) {
    assert_false(device_is_inside(&room->devices[OUTSIDER]));
    json_t *door = door_outside_view(room, OUTSIDER);
    assert_true(json_equal(door, run->door));
    json_decref(door);
}

// Or one device's secret would reach the next.
static void assert_shared_part_stays(Playthrough *run, int device) {
    json_t *shared = room_shared_game_view(run->room, &run->context);
    json_t *before = json_deep_copy(shared);
    json_decref(room_own_game_view(run->room, device, &run->context, shared));
    assert_true(json_equal(shared, before));
    json_decref(before);
    json_decref(shared);
}

// Goes through a snapshot, so that it also shows that saving loses nothing.
static bool check_view(Playthrough *run, Redraw *redraw) {
    char *saved = room_save(run->room);
    json_t *snapshot = json_loads(saved, JSON_REJECT_DUPLICATES, NULL);
    free(saved);
    Room *other = room_load(run->room->code, snapshot);
    assert_non_null(other);
    other->clock_ms = run->room->clock_ms;
    other->clock_read_at_ms = run->room->clock_read_at_ms;
    int device = roll(run, DEVICES);
    SeatSet viewer = roster_of_device(&other->roster, device);
    bool redrawn = redraw(run, room_state(other), &viewer);
    assert_same_view(run, other, device);
    assert_door_shows_nothing(run, other);
    room_free(other);
    json_decref(snapshot);
    return redrawn;
}

// Returns how many views were checked against redrawn secrets.
static int play_to_the_end(const char *game, const char *settings, Redraw *redraw, int seed) {
    Playthrough run = {.random = random_from_number(seed)};
    run.context =
        (RoomContext){.random = &run.random, .connected = run.connected, .silent = run.silent};
    Token token = token_draw(&run.random);
    run.room = room_new(code_draw(&run.random), game_index(game), language_find("en"), &token);
    seat_players(&run, settings);
    int checks = 0;
    for (int step = 0; run.room->phase == ROOM_PLAYING; step++) {
        assert_true(step < STEP_LIMIT);
        const Seat *seat = &run.room->roster.seats[roll(&run, run.room->roster.count)];
        int device = roll(&run, 10) == 0 ? 0 : seat->device;
        if (apply(&run, device, random_move(&run, seat->number))) {
            checks += check_view(&run, redraw);
        }
        if (step % 64 == 0) {
            assert_shared_part_stays(&run, device);
        }
        run.context.now_ms += roll(&run, 300);
        room_run_deadlines(run.room, &run.context);
    }
    room_free(run.room);
    json_decref(run.door);
    return checks;
}

TEST(leglos_always_ends_and_keeps_its_secrets) {
    const char *settings[] = {"'seconds':20", "'seconds':40,'advanced':true,'guessing':'aloud'"};
    int checks = 0;
    for (int seed = 0; seed < GAMES_EACH; seed++) {
        checks += play_to_the_end("leglos", settings[seed % 2], redraw_leglos, seed);
    }
    assert_true(checks > 500);
}

TEST(activity_always_ends_and_keeps_its_secrets) {
    const char *settings[] = {
        "'seconds':5", "'ends_with':'performers'",
        "'short_track':true,'swap':true,'modes':['describe']",
        "'minutes':2,'all_open':true,'swap':true,'topics':['animals','food']"};
    int checks = 0;
    for (int seed = 0; seed < GAMES_EACH; seed++) {
        checks +=
            play_to_the_end("activity", settings[seed % COUNT_OF(settings)], redraw_activity, seed);
    }
    assert_true(checks > 500);
}

TEST(everyone_builds_always_ends_and_keeps_its_secrets) {
    int checks = 0;
    for (int seed = 0; seed < GAMES_EACH; seed++) {
        checks += play_to_the_end("everyone_builds", "'seconds':10,'rounds':2",
                                  redraw_everyone_builds, seed);
    }
    assert_true(checks > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leglos_always_ends_and_keeps_its_secrets),
        cmocka_unit_test(activity_always_ends_and_keeps_its_secrets),
        cmocka_unit_test(everyone_builds_always_ends_and_keeps_its_secrets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
