// What the gallery keeps of a room's games, under which names, and what a wipe takes away.
#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static const json_t *picture_at(Phone *phone, int index) {
    phone_send(phone, "{'type':'get_picture','index':%d}", index);
    return phone_last(phone, "picture");
}

static const json_t *summary_at(Phone *phone, int index) {
    phone_send(phone, "{'type':'get_summary','index':%d}", index);
    return at(phone_last(phone, "summary"), "summary");
}

static json_t *stored_room(const Party *party) {
    return json_object_get(party->store.rooms, party->code.text);
}

static bool is_stored(const Party *party, const char *text) {
    char *all = json_dumps(stored_room(party), 0);
    bool found = strstr(all, text) != NULL;
    free(all);
    return found;
}

// Changes the stored snapshot by these fields, of which null removes one, and loads it.
static void restart_with(Party *party, const char *fields) {
    json_t *snapshot = json_loads(memory_store_snapshot(&party->store, party->code), 0, NULL);
    json_t *changes = parse_json("{%s}", fields);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(changes, name, value) {
        json_is_null(value) ? json_object_del(snapshot, name)
                            : json_object_set(snapshot, name, value);
    }
    char *text = json_dumps(snapshot, 0);
    put_text(stored_room(party), "snapshot", text);
    free(text);
    json_decref(changes);
    json_decref(snapshot);
    party_crash(party);
}

static void begin_drawing(Party *party, const char *fields) {
    assert_ok(move(performer_of(party), "begin", ""));
    send_ink(performer_of(party), fields);
}

static void play_again(Party *party) {
    assert_ok(command(party_host(party), "rematch", ""));
    assert_ok(command(party_host(party), "start", ""));
}

// Seat 0 has built a picture that seat 1 has guessed, and the game is over.
static Party *one_picture_built(void) {
    Party *party = leglos_building(4, "");
    solve(party, "1");
    assert_ok(command(party_host(party), "end", ""));
    return party;
}

TEST(the_next_game_leaves_the_pictures_scores_and_missed_words_of_the_last) {
    Party *party = activity_party(4, "'modes':['draw']");
    Phone *host = party_host(party);
    begin_drawing(party, "'stroke':0,'points':[5,6]");
    const char *missed = secret_term(party);
    assert_ok(move(performer_of(party), "give_up", ""));
    assert_ok(move(host, "next", ""));
    int team = team_of(performer_of(party));
    play_turn(party, team);
    int position = position_of(party, team);
    assert_ok(command(host, "end", ""));
    play_again(party);
    begin_drawing(party, "'stroke':0,'points':[7,8]");
    assert_ok(command(host, "end", ""));
    party_crash(party);

    assert_int_equal(seen_int(host, "room.gallery"), 2);
    assert_json(seen(host, "room.highlights"), "[1]");
    for (int index = 0; index < 2; index++) {
        assert_int_equal(as_int(at(picture_at(host, index), "match")), index + 1);
        assert_json(at(picture_at(host, index), "ink.0.points"), index ? "[7,8]" : "[5,6]");
        assert_int_equal(as_int(at(summary_at(host, index), "first_picture")), index);
        assert_int_equal(as_int(at(summary_at(host, index), "pictures")), 1);
    }
    const json_t *first = summary_at(host, 0);
    assert_string_equal(as_text(at(first, "words.0.term")), missed);
    assert_json(at(first, "words.0.guessed"), "false");
    assert_int_equal(as_int(at(first, "scores.%d.score", team)), position);
    assert_json(at(first, "scores.%d.won", team), "true");
    assert_json(at(first, "scores.%d.won", 1 - team), "false");
    party_free(party);
}

TEST(a_game_of_which_nothing_came_has_no_summary) {
    Party *party = one_picture_built();
    Phone *host = party_host(party);
    play_again(party);
    assert_ok(command(host, "end", ""));
    assert_int_equal(seen_int(host, "room.summaries"), 1);
    assert_null(summary_at(host, 1));
    assert_refused(phone_last(host, "error"), "bad_field");
    party_free(party);
}

TEST(a_full_gallery_says_so_and_stores_no_more_ink) {
    Party *party = activity_party(4, "'modes':['draw']");
    Phone *host = party_host(party);
    _Static_assert(MAX_GALLERY_PICTURES == 5000, "The snapshot below has one place left.");
    restart_with(party, "'gallery_size':4999");
    assert_json(seen(host, "room.gallery_full"), "false");
    for (int turn = 0; turn < 2; turn++) {
        begin_drawing(party,
                      turn ? "'stroke':0,'points':[2222,2]" : "'stroke':0,'points':[1111,1]");
        assert_ok(move(performer_of(party), "give_up", ""));
        assert_ok(move(host, "next", ""));
    }
    assert_int_equal(seen_int(host, "room.gallery"), MAX_GALLERY_PICTURES);
    assert_json(seen(host, "room.gallery_full"), "true");
    assert_true(is_stored(party, "1111,1") && !is_stored(party, "2222,2"));
    party_free(party);
}

TEST(a_rename_reaches_earlier_games_and_outlasts_the_seat) {
    Party *party = one_picture_built();
    Phone *host = party_host(party);
    play_again(party);
    assert_ok(command(host, "rename", "'seat':0,'name':'Anna'"));
    assert_ok(command(host, "rename", "'seat':1,'name':'Ben'"));
    assert_ok(command(host, "kick", "'seat':1"));
    party_crash(party);
    assert_json(at(picture_at(host, 0), "picture.maker"), "'Anna'");
    assert_json(at(picture_at(host, 0), "picture.guessers"), "['Ben']");
    assert_json(at(summary_at(host, 0), "scores.0.names"), "['Anna']");
    assert_json(at(summary_at(host, 0), "scores.1.names"), "['Ben']");
    party_free(party);
}

TEST(the_family_filter_masks_a_name_from_before_it_was_on) {
    Party *party = leglos_building(4, "");
    Phone *host = party_host(party);
    assert_ok(command(host, "options", "'family_filter':false"));
    assert_ok(command(host, "rename", "'seat':0,'name':'Shit'"));
    assert_ok(command(host, "rename", "'seat':1,'name':'Asshole'"));
    solve(party, "1");
    assert_ok(command(host, "end", ""));
    assert_ok(command(host, "kick", "'seat':1"));
    assert_json(at(picture_at(host, 0), "picture.guessers"), "['Asshole']");
    assert_ok(command(host, "options", "'family_filter':true"));
    assert_json(at(picture_at(host, 0), "picture.maker"), "'#1'");
    assert_json(at(picture_at(host, 0), "picture.guessers"), "['#2']");
    assert_json(at(summary_at(host, 0), "scores.1.names"), "['#2']");
    party_free(party);
}

TEST(a_wiped_drawing_reaches_nobody_again_and_leaves_the_store) {
    Party *party = activity_party(4, "'modes':['draw']");
    Phone *host = party_host(party);
    Phone *performer = performer_of(party);
    begin_drawing(party, "'stroke':0,'points':[1111,1]");
    party_wait(party, SAVE_INTERVAL_MS);
    assert_true(is_stored(party, "1111,1"));
    assert_refused(command(&party->phones[1], "wipe", ""), "host_only");
    party->disk_is_stalled = true;
    command(host, "wipe", "");
    send_ink(performer, "'stroke':1,'points':[2222,2]");
    party->disk_is_stalled = false;
    party_settle(party);
    assert_null(phone_last(party_add_phone(party), "ink"));

    send_ink(performer, "'stroke':0,'points':[3333,3]");
    assert_ok(command(host, "end", ""));
    assert_json(at(picture_at(host, 0), "ink.0.points"), "[3333,3]");
    assert_false(is_stored(party, "1111,1") || is_stored(party, "2222,2"));
    assert_ok(command(host, "wipe", "'index':0"));
    assert_false(is_stored(party, "3333,3") || is_stored(party, "guesser_seats"));
    party_crash(party);
    picture_at(performer, 0);
    assert_refused(phone_last(performer, "error"), "wiped");
    assert_json(seen(performer, "room.wiped"), "[0]");
    party_free(party);
}

TEST(a_picture_that_an_earlier_release_only_hid_is_erased) {
    Party *party = one_picture_built();
    restart_with(party, "'wiped':[0],'summary_count':null");
    assert_ok(command(party_host(party), "rematch", ""));
    assert_false(is_stored(party, "guesser_seats"));
    party_free(party);
}

static void lay_marked_stick(Party *party) {
    assert_ok(move(artist_of(party), "lay", "'kind':'long_stick','x':3777,'y':1,'angle':0"));
    assert_true(is_stored(party, ":3777"));
}

TEST(wiped_sticks_go_back_to_the_supply_and_the_picture_goes_on) {
    Party *party = leglos_building(3, "");
    Phone *host = party_host(party);
    int number = secret_number(party);
    int supply = seen_int(host, "game.supply.long_stick");
    lay_marked_stick(party);
    assert_ok(command(host, "wipe", ""));
    assert_json(seen(&party->phones[1], "game.table"), "[]");
    assert_int_equal(seen_int(host, "game.supply.long_stick"), supply);
    assert_int_equal(secret_number(party), number);
    assert_false(is_stored(party, ":3777"));
    assert_refused(command(host, "wipe", ""), "not_now");
    party_free(party);
}

TEST(a_finished_picture_of_sticks_is_wiped_but_keeps_its_cubes) {
    Party *party = leglos_building(3, "");
    Phone *host = party_host(party);
    lay_marked_stick(party);
    solve(party, "1");
    solve(party, "2");
    assert_refused(command(host, "wipe", "'attempt':3"), "bad_field");
    assert_ok(command(host, "wipe", "'attempt':0"));
    assert_false(is_stored(party, ":3777"));
    party_crash(party);
    assert_json(seen(host, "game.attempts.0.table"), "[]");
    assert_json(seen(host, "game.attempts.0.seats"), "[1]");
    assert_ok(command(host, "end", ""));
    assert_int_equal(seen_int(host, "room.gallery"), 1);
    assert_json(at(picture_at(host, 0), "picture.guesser_seats"), "[2]");
    party_free(party);
}

TEST(a_removed_picture_of_sticks_also_leaves_the_game_that_is_over) {
    Party *party = leglos_building(4, "");
    lay_marked_stick(party);
    assert_ok(command(party_host(party), "end", ""));
    assert_ok(command(party_host(party), "switch_game", "'game':'activity'"));
    assert_ok(command(party_host(party), "wipe", "'index':0"));
    assert_false(is_stored(party, ":3777"));
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_next_game_leaves_the_pictures_scores_and_missed_words_of_the_last),
        cmocka_unit_test(a_game_of_which_nothing_came_has_no_summary),
        cmocka_unit_test(a_full_gallery_says_so_and_stores_no_more_ink),
        cmocka_unit_test(a_rename_reaches_earlier_games_and_outlasts_the_seat),
        cmocka_unit_test(the_family_filter_masks_a_name_from_before_it_was_on),
        cmocka_unit_test(a_wiped_drawing_reaches_nobody_again_and_leaves_the_store),
        cmocka_unit_test(a_picture_that_an_earlier_release_only_hid_is_erased),
        cmocka_unit_test(wiped_sticks_go_back_to_the_supply_and_the_picture_goes_on),
        cmocka_unit_test(a_finished_picture_of_sticks_is_wiped_but_keeps_its_cubes),
        cmocka_unit_test(a_removed_picture_of_sticks_also_leaves_the_game_that_is_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
