// What each game does when the seat with the secret moves to another device.
#include "games/activity/state.h"
#include "games/leglos/state.h"
#include "room/command.h"
#include "room/play.h"
#include "support/check.h"

typedef struct {
    Room *room;
    Random random;
    RoomContext context;
    bool connected[MAX_DEVICES];
} Table;

// The host's device holds every seat.
static Refusal try_move(Table *table, int seat, const char *fields) {
    json_t *message = parse_json("{'seat':%d,'prompt':%d,%s}", seat, table->room->prompt, fields);
    json_t *reply = json_object();
    Refusal refusal = room_apply(table->room, 0, message, reply, &table->context);
    json_decref(message);
    json_decref(reply);
    return refusal;
}

static void play(Table *table, int seat, const char *fields) {
    assert_int_equal(try_move(table, seat, fields), ACCEPTED);
}

static void *start(Table *table, const char *game, const char *configure) {
    *table = (Table){.random = random_from_number(1)};
    table->context = (RoomContext){.random = &table->random, .connected = table->connected};
    Token token = token_draw(&table->random);
    table->room =
        room_new(code_draw(&table->random), game_index(game), language_find("en"), &token);
    play(table, 0, "'type':'sit','name':'Ada'");
    play(table, 0, "'type':'sit','name':'Ben'");
    play(table, 0, "'type':'sit','name':'Cleo'");
    play(table, 0, "'type':'sit','name':'Dan'");
    play(table, 0, configure);
    play(table, 0, "'type':'start'");
    return room_state(table->room);
}

static const char LAY[] = "'type':'lay','kind':'short_stick','x':1,'y':1,'angle':0";

static Round *start_building(Table *table) {
    Leglos *game = start(table, "leglos", "'type':'configure','settings':{'first_artist':0}");
    play(table, 0, "'type':'begin'");
    play(table, 0, LAY);
    return &game->round;
}

TEST(a_performer_begins_anew_with_another_card_of_the_same_value) {
    Table table;
    Activity *game = start(&table, "activity", "'type':'configure','settings':{'swap':true}");
    Turn before = game->turn;
    int teammate = (before.performer + 2) % 4;
    play(&table, before.performer, "'type':'begin'");
    play(&table, teammate, "'type':'guess','text':'qqq'");
    int prompt = table.room->prompt;
    table.context.now_ms += 10000;
    room_renew_secret(table.room, teammate, &table.context);
    assert_int_equal(game->phase, ACTIVITY_PERFORM);

    room_renew_secret(table.room, before.performer, &table.context);
    assert_int_equal(game->phase, ACTIVITY_READY);
    assert_int_equal(table.room->prompt, prompt + 1);
    assert_string_not_equal(game->turn.term, before.term);
    assert_int_equal(game->turn.points, before.points);
    assert_int_equal(game->turn.guesses.count, 0);
    assert_int_equal(game->recap.count, 0);
    play(&table, before.performer, "'type':'swap'");
    room_free(table.room);
}

TEST(an_artist_gets_another_number_and_the_wood_guesses_and_time_back) {
    Table table;
    Round *round = start_building(&table);
    for (int i = 0; i < 50; i++) {
        int number = round->number;
        play(&table, 0, "'type':'miss','guesser':1");
        table.context.now_ms += 10000;
        room_renew_secret(table.room, 0, &table.context);
        assert_int_not_equal(round->number, number);
        assert_int_equal(round->piece_count, 0);
        assert_int_equal(round->attempt_count, 0);
        assert_int_equal(timer_ms_left(&round->timer, table.context.now_ms), 120000);
        play(&table, 0, LAY);
    }
    room_free(table.room);
}

TEST(the_number_of_the_last_picture_stays_behind_too) {
    Table table;
    Round *round = start_building(&table);
    play(&table, 0, "'type':'miss','guesser':1");
    play(&table, 0, "'type':'miss','guesser':2");
    play(&table, 0, "'type':'miss','guesser':3");
    assert_true(round_may_reopen(round));
    room_renew_secret(table.room, 0, &table.context);
    assert_int_equal(try_move(&table, 0, "'type':'unmiss','guesser':3"), REFUSED_NOT_NOW);
    room_free(table.room);
}

TEST(without_another_number_the_round_ends) {
    Table table;
    Round *round = start_building(&table);
    for (int i = 1; i < BASIC_TILES; i++) {
        play(&table, 0, "'type':'skip'");
    }
    room_renew_secret(table.room, 0, &table.context);
    assert_int_equal(round->end, END_NUMBERS);
    assert_int_equal(round->attempt_count, BASIC_TILES - 1);
    room_free(table.room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_performer_begins_anew_with_another_card_of_the_same_value),
        cmocka_unit_test(an_artist_gets_another_number_and_the_wood_guesses_and_time_back),
        cmocka_unit_test(the_number_of_the_last_picture_stays_behind_too),
        cmocka_unit_test(without_another_number_the_round_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
