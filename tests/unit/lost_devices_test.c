// A dead phone, a dead tablet and a dead host, and what a stand-in or a stranger can make of them.
#include <stdio.h>

#include "base/json.h"
#include "base/memory.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

// Phone 1 stands in.
static Party *without_host(Party *party) {
    phone_disconnect(party_host(party));
    party_wait(party, HOST_MOVES_AFTER_MS);
    assert_json(seen(&party->phones[1], "room.stand_in"), "true");
    return party;
}

static const json_t *admit_as(Phone *opener, const Phone *guest, int seat) {
    return command(opener, "admit", "'device':%d,'seat':%d", phone_device(guest), seat);
}

static bool joins_call(Phone *phone) {
    int before = phone_count_heard(phone, "call_joined");
    phone_send(phone, "{'type':'call_join'}");
    return phone_count_heard(phone, "call_joined") > before;
}

// Time passes, in which only this phone gives signs of life.
static void wait_pinging(Phone *phone, int seconds) {
    for (int i = 0; i < seconds; i++) {
        phone_send(phone, "{'type':'ping'}");
        party_wait(phone->party, 1000);
    }
}

TEST(a_takeover_brings_all_seats_for_good_also_before_the_device_is_missed) {
    Party *party = party_new("leglos", 2, 1);
    Phone *tablet = &party->phones[1];
    assert_ok(command(tablet, "sit", "'name':'Sister'"));
    assert_ok(command(party_host(party), "start", ""));
    Phone *spare = party_add_knocker(party, "Sister");
    assert_ok(admit_as(party_host(party), spare, 2));
    phone_connect(tablet);
    assert_json(seen(spare, "room.mine"), "[1,2]");
    assert_json(seen(tablet, "room.mine"), "[]");
    party_free(party);
}

TEST(a_phone_with_a_seat_takes_a_siblings_which_gets_a_new_number) {
    Party *party = leglos_building(4, "'first_artist':2");
    Phone *host = party_host(party);
    Phone *sibling = &party->phones[3];
    int number = secret_number(party);
    phone_disconnect(&party->phones[2]);
    party_wait(party, 5000);
    assert_ok(command(sibling, "claim", "'seat':2"));
    assert_json(seen(&party->phones[1], "room.claims"), "[]");
    assert_json(seen(host, "room.claims"), "[{'device':3,'seat':2}]");
    assert_ok(command(host, "answer_claim", "'device':3,'approve':true"));
    assert_json(seen(sibling, "room.mine"), "[2,3]");
    assert_int_not_equal(seen_int(sibling, "game.secret.number"), number);
    assert_json(seen(sibling, "room.paused"), "false");
    party_free(party);
}

TEST(a_stand_in_can_do_nothing_that_lasts) {
    static const char *const LASTING[] = {
        "kick", "unban",     "hand_over",   "get_rescue_code",   "shuffle",      "order",
        "end",  "configure", "options",     "switch_game",       "add_computer", "close",
        "wipe", "set_terms", "remove_term", "clear_guest_terms",
    };
    Party *party = without_host(party_new("activity", 4, 1));
    Phone *stand_in = &party->phones[1];
    for (size_t i = 0; i < COUNT_OF(LASTING); i++) {
        assert_refused(command(stand_in, LASTING[i], "'seat':0"), "host_only");
    }
    assert_refused(command(stand_in, "rename", "'seat':0,'name':'X'"), "not_your_seat");
    assert_refused(command(stand_in, "team", "'seat':0,'team':1"), "not_your_seat");
    assert_refused(command(stand_in, "decline", "'device':2"), "host_only");
    assert_refused(admit_as(stand_in, stand_in, 0), "own_claim");
    phone_send(stand_in, "{'type':'get_terms'}");
    assert_null(phone_last(stand_in, "terms"));
    assert_null(seen(stand_in, "room.watchers"));
    party_free(party);
}

TEST(a_stand_in_keeps_the_game_going) {
    Party *party = party_new("activity", 3, 1);
    assert_ok(command(party_host(party), "configure", "'settings':{'together':true,'turns':3}"));
    Phone *stand_in = &without_host(party)->phones[1];
    assert_ok(command(stand_in, "start", ""));
    assert_ok(command(stand_in, "pause", ""));
    assert_ok(command(stand_in, "resume", ""));
    for (int turn = 0; turn < 3; turn++) {
        Phone *performer = &party->phones[seen_int(stand_in, "game.performer")];
        if (performer->link) {
            assert_ok(move(performer, "begin", ""));
        }
        assert_ok(performer->link ? move(performer, "give_up", "") : move(stand_in, "pass", ""));
        assert_ok(move(stand_in, "next", ""));
    }
    assert_ok(command(stand_in, "rematch", ""));
    party_free(party);
}

TEST(a_stand_in_was_seated_before_the_host_left) {
    Party *party = party_new("leglos", 1, 1);
    phone_disconnect(party_host(party));
    Phone *late = party_add_phone(party);
    assert_ok(command(late, "sit", "'name':'Late'"));
    party_crash(party);
    party_wait(party, HOST_MOVES_AFTER_MS);
    assert_json(seen(late, "room.host"), "false");
    phone_connect(party_host(party));
    party_free(without_host(party));
}

TEST(a_stand_in_lends_only_an_absent_players_seats_and_opens_no_call_to_a_newcomer) {
    Party *party = leglos_party(4, "'first_artist':2");
    assert_ok(command(party_host(party), "options", "'remote':true"));
    Phone *stand_in = &without_host(party)->phones[1];
    Phone *newcomer = party_add_knocker(party, "New");
    assert_ok(command(stand_in, "admit", "'device':%d", phone_device(newcomer)));
    assert_false(phone_is_at_door(newcomer) || joins_call(newcomer));

    Phone *spare = party_add_knocker(party, "Player 3");
    assert_refused(admit_as(stand_in, spare, 2), "still_here");
    phone_send(&party->phones[2], "{'type':'ping'}");
    wait_pinging(stand_in, 6);
    assert_ok(admit_as(stand_in, spare, 2));
    assert_true(joins_call(spare));
    assert_refused(command(spare, "rename", "'seat':2,'name':'X'"), "first_host_only");
    phone_send(&party->phones[2], "{'type':'ping'}");
    assert_json(seen(&party->phones[2], "room.mine"), "[2]");
    assert_true(phone_is_at_door(spare));
    assert_json(seen(stand_in, "room.call.members"), "[]");
    party_free(party);
}

TEST(a_borrowed_seat_is_given_back_and_never_given_up) {
    Party *party = without_host(leglos_party(3, ""));
    phone_disconnect(&party->phones[2]);
    Phone *borrower = party_add_knocker(party, "Player 3");
    assert_ok(admit_as(&party->phones[1], borrower, 2));
    assert_ok(command(borrower, "leave", "'seat':2"));
    assert_true(phone_is_at_door(borrower));
    phone_connect(&party->phones[2]);
    assert_json(seen(&party->phones[2], "room.mine"), "[2]");
    party_free(party);
}

TEST(the_host_on_a_new_phone_runs_the_evening_until_the_first_device_returns) {
    Party *party = leglos_party(4, "");
    assert_ok(command(party_host(party), "options", "'remote':true"));
    Phone *spare = party_add_knocker(without_host(party), "Player 1");
    assert_ok(admit_as(&party->phones[1], spare, 0));
    party_crash(party);
    assert_json(seen(spare, "room.stand_in"), "false");
    Phone *friend = party_add_knocker(party, "Friend");
    assert_ok(command(spare, "admit", "'device':%d", phone_device(friend)));
    assert_true(joins_call(spare) && joins_call(friend));
    assert_ok(command(spare, "kick", "'device':3"));
    assert_ok(command(spare, "end", ""));
    assert_ok(command(spare, "switch_game", "'game':'activity'"));
    assert_refused(command(spare, "close", ""), "first_host_only");
    assert_refused(command(spare, "get_rescue_code", ""), "first_host_only");
    assert_refused(command(spare, "rename", "'seat':1,'name':'X'"), "first_host_only");
    assert_refused(command(spare, "kick", "'device':0"), "not_now");

    assert_ok(command(spare, "hand_over", "'seat':2"));
    phone_connect(party_host(party));
    assert_json(seen(party_host(party), "room.host"), "true");
    assert_json(seen(party_host(party), "room.mine"), "[0]");
    assert_true(phone_is_at_door(spare));
    assert_false(joins_call(friend));
    party_free(party);
}

TEST(a_borrowed_host_corrects_no_result) {
    Party *party = leglos_building(3, "'first_artist':2");
    solve(party, "1");
    run_out_round(party);
    Phone *second_browser = party_add_knocker(without_host(party), "Player 1");
    assert_ok(admit_as(&party->phones[1], second_browser, 0));
    assert_null(seen(second_browser, "game.may.correct"));
    assert_refused(move(second_browser, "correct", "'seat':null,'attempt':0,'seats':[]"),
                   "host_only");
    party_free(party);
}

// A game of three on the host's device, which is about to die.
static Party *only_tablet(void) {
    Party *party = party_new("leglos", 1, 1);
    Phone *tablet = party_host(party);
    assert_ok(command(tablet, "sit", "'name':'Second'"));
    assert_ok(command(tablet, "sit", "'name':'Third'"));
    assert_ok(command(tablet, "start", ""));
    return party;
}

TEST(with_nobody_to_open_an_absent_players_name_gets_the_seats_but_never_the_call) {
    Party *party = only_tablet();
    assert_ok(command(party_host(party), "options", "'remote':true"));
    phone_disconnect(party_host(party));
    party_wait(party, 5000);
    Phone *stranger = party_add_knocker(party, "Fourth");
    Phone *laptop = party_add_knocker(party, "second");
    party_wait(party, DOOR_OPENS_AFTER_MS - 1);
    assert_true(phone_is_at_door(laptop));
    party_wait(party, 1);
    assert_json(seen(laptop, "room.mine"), "[0,1,2]");
    assert_true(phone_is_at_door(stranger));

    assert_ok(command(laptop, "admit", "'device':%d", phone_device(laptop)));
    assert_ok(command(laptop, "admit", "'device':%d", phone_device(stranger)));
    assert_false(joins_call(laptop) || joins_call(stranger));
    assert_ok(command(laptop, "options", "'remote':false"));
    assert_refused(command(laptop, "options", "'remote':true"), "first_host_only");
    phone_connect(party_host(party));
    assert_json(seen(party_host(party), "room.mine"), "[0,1,2]");
    assert_true(phone_is_at_door(laptop));
    party_free(party);
}

TEST(a_dead_tablets_absence_counts_from_its_last_sign_of_life) {
    Party *party = only_tablet();
    phone_send(party_host(party), "{'type':'ping'}");
    Phone *laptop = party_add_knocker(party, "Third");
    wait_pinging(laptop, HANG_UP_AFTER_S);
    assert_true(phone_is_at_door(laptop));
    phone_disconnect(party_host(party));
    assert_json(seen(laptop, "room.mine"), "[0,1,2]");
    party_free(party);
}

static bool name_opens_after(int64_t absence_ms) {
    Party *party = only_tablet();
    party_wait(party, DOOR_OPENS_WITHIN_MS);
    phone_disconnect(party_host(party));
    // Neither a visit nor a restart makes the time begin anew.
    party_wait(party, absence_ms / 2);
    phone_disconnect(party_add_knocker(party, "Visitor"));
    party_crash_for(party, absence_ms / 2);
    Phone *laptop = party_add_knocker(party, "Second");
    party_wait(party, DOOR_OPENS_AFTER_MS);
    bool has_opened = !phone_is_at_door(laptop);
    party_free(party);
    return has_opened;
}

TEST(a_name_opens_the_door_for_a_quarter_of_an_hour) {
    assert_true(name_opens_after(DOOR_OPENS_WITHIN_MS - 1000));
    assert_false(name_opens_after(DOOR_OPENS_WITHIN_MS + 1000));
}

TEST(a_teachers_room_has_no_stand_in_and_opens_to_no_name) {
    const int teachers_seats[] = {0, 2, MAX_SEATS_PER_GUEST + 1};
    for (size_t i = 0; i < COUNT_OF(teachers_seats); i++) {
        Party *party = party_new("activity", 0, 1);
        Phone *teacher = party_host(party);
        Phone *present = party_add_phone(party);
        Phone *absent = party_add_phone(party);
        assert_ok(command(present, "sit", "'name':'Ada'"));
        assert_ok(command(absent, "sit", "'name':'Ben'"));
        for (int seat = 0; seat < teachers_seats[i]; seat++) {
            assert_ok(
                command(teacher, "sit", "'name':'Pupil','pupil':%s", i == 1 ? "true" : "false"));
        }
        assert_ok(command(teacher, "options", "'locked':true"));
        phone_disconnect(teacher);
        phone_disconnect(absent);
        Phone *classmate = party_add_knocker(party, "Ben");
        party_wait(party, (int64_t)3 * DOOR_OPENS_AFTER_MS);
        assert_json(seen(present, "room.host"), "false");
        assert_true(phone_is_at_door(classmate));
        party_free(party);
    }
}

TEST(a_player_who_is_away_is_not_made_host) {
    Party *party = party_new("leglos", 3, 1);
    Phone *host = party_host(party);
    phone_disconnect(&party->phones[1]);
    phone_send(&party->phones[2], "{'type':'ping'}");
    party_wait(party, SILENT_AFTER_MS);
    assert_refused(command(host, "hand_over", "'seat':1"), "away");
    assert_refused(command(host, "hand_over", "'seat':2"), "away");
    party_free(party);
}

TEST(the_rescue_code_makes_a_new_device_the_host_for_good) {
    Party *party = leglos_party(3, "");
    Phone *host = party_host(party);
    assert_json(at(party_add_phone_with(party, "'rescue':''")->heard, "0.reason"), "'bad_rescue'");
    char fields[64];
    snprintf(fields, sizeof fields, "'rescue':' %s'",
             as_text(at(command(host, "get_rescue_code", ""), "code")));
    Phone *borrower = party_add_knocker(without_host(party), "Player 1");
    assert_ok(admit_as(&party->phones[1], borrower, 0));
    party_crash(party);
    assert_true(phone_is_at_door(party_add_phone_with(party, "'rescue':'BBBBBB BBBBBB'")));

    Phone *rescuer = party_add_phone_with(party, fields);
    phone_connect(host);
    assert_json(seen(rescuer, "room.mine"), "[0]");
    assert_true(phone_is_at_door(borrower));
    assert_ok(command(rescuer, "hand_over", "'seat':1"));
    assert_true(phone_is_at_door(party_add_phone_with(party, fields)));
    assert_ok(command(&party->phones[1], "close", ""));
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_takeover_brings_all_seats_for_good_also_before_the_device_is_missed),
        cmocka_unit_test(a_phone_with_a_seat_takes_a_siblings_which_gets_a_new_number),
        cmocka_unit_test(a_stand_in_can_do_nothing_that_lasts),
        cmocka_unit_test(a_stand_in_keeps_the_game_going),
        cmocka_unit_test(a_stand_in_was_seated_before_the_host_left),
        cmocka_unit_test(
            a_stand_in_lends_only_an_absent_players_seats_and_opens_no_call_to_a_newcomer),
        cmocka_unit_test(a_borrowed_seat_is_given_back_and_never_given_up),
        cmocka_unit_test(the_host_on_a_new_phone_runs_the_evening_until_the_first_device_returns),
        cmocka_unit_test(a_borrowed_host_corrects_no_result),
        cmocka_unit_test(
            with_nobody_to_open_an_absent_players_name_gets_the_seats_but_never_the_call),
        cmocka_unit_test(a_dead_tablets_absence_counts_from_its_last_sign_of_life),
        cmocka_unit_test(a_name_opens_the_door_for_a_quarter_of_an_hour),
        cmocka_unit_test(a_teachers_room_has_no_stand_in_and_opens_to_no_name),
        cmocka_unit_test(a_player_who_is_away_is_not_made_host),
        cmocka_unit_test(the_rescue_code_makes_a_new_device_the_host_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
