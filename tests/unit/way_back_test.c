// A host or a device that is lost, and a server that stops or freezes.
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

static Phone *claimant_of(Party *party, int seat) {
    Phone *phone = party_add_phone(party);
    assert_ok(command(phone, "claim", "'seat':%d", seat));
    return phone;
}

static const json_t *approve(Phone *approver, const Phone *claimant) {
    return command(approver, "answer_claim", "'device':%d,'approve':true",
                   seen_int(claimant, "room.device"));
}

TEST(a_stand_in_can_do_nothing_that_lasts) {
    static const char *const LASTING[] = {
        "kick",  "unban", "admit",     "hand_over",   "get_rescue_code",   "shuffle",
        "order", "end",   "configure", "options",     "switch_game",       "add_computer",
        "close", "wipe",  "set_terms", "remove_term", "clear_guest_terms",
    };
    Party *party = without_host(party_new("activity", 4, 1));
    Phone *stand_in = &party->phones[1];
    for (size_t i = 0; i < COUNT_OF(LASTING); i++) {
        assert_refused(command(stand_in, LASTING[i], "'seat':0"), "host_only");
    }
    assert_refused(command(stand_in, "rename", "'seat':0,'name':'X'"), "not_your_seat");
    assert_refused(command(stand_in, "team", "'seat':0,'team':1"), "not_your_seat");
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

TEST(a_stand_in_only_lends_an_absent_players_seat_to_another_device) {
    Party *party = without_host(leglos_building(4, "'first_artist':2"));
    Phone *stand_in = &party->phones[1];
    Phone *spare = claimant_of(party, 2);
    assert_refused(approve(stand_in, spare), "still_here");
    phone_disconnect(&party->phones[2]);
    assert_ok(command(stand_in, "claim", "'seat':2"));
    assert_refused(approve(stand_in, stand_in), "own_claim");
    assert_null(seen(stand_in, "game.secret"));

    assert_ok(approve(stand_in, spare));
    assert_json(seen(spare, "room.mine"), "[2]");
    phone_connect(&party->phones[2]);
    assert_json(seen(&party->phones[2], "room.mine"), "[2]");
    assert_json(seen(spare, "room.mine"), "[]");
    party_free(party);
}

TEST(a_borrowed_seat_is_given_back_and_never_given_up) {
    Party *party = without_host(party_new("leglos", 3, 1));
    Phone *borrower = claimant_of(party, 0);
    assert_ok(approve(&party->phones[1], borrower));
    assert_ok(command(borrower, "leave", "'seat':0"));
    assert_json(seen(borrower, "room.mine"), "[]");
    phone_connect(party_host(party));
    assert_json(seen(party_host(party), "room.mine"), "[0]");
    party_free(party);
}

static Party *lost_tablet(const char *options) {
    Party *party = party_new("leglos", 1, 1);
    Phone *tablet = party_host(party);
    assert_ok(command(tablet, "sit", "'name':'Second'"));
    assert_ok(command(tablet, "sit", "'name':'Third'"));
    party_add_phone(party);
    assert_ok(command(tablet, "options", "%s", options));
    phone_disconnect(tablet);
    assert_ok(command(&party->phones[1], "claim", "'seat':1"));
    return party;
}

TEST(with_nobody_to_approve_a_claim_gets_all_seats_until_their_device_returns) {
    Party *party = lost_tablet("");
    Phone *laptop = &party->phones[1];
    party_wait(party, CLAIM_GRANTED_AFTER_MS - 1);
    assert_json(seen(laptop, "room.mine"), "[]");
    party_wait(party, 1);
    assert_json(seen(laptop, "room.mine"), "[0,1,2]");
    assert_ok(command(laptop, "start", ""));
    party_crash(party);
    phone_connect(party_host(party));
    assert_json(seen(party_host(party), "room.mine"), "[0,1,2]");
    assert_json(seen(laptop, "room.host"), "false");
    party_free(party);
}

TEST(a_locked_room_grants_no_claim_by_itself) {
    Party *party = lost_tablet("'locked':true");
    party_wait(party, (int64_t)3 * CLAIM_GRANTED_AFTER_MS);
    assert_json(seen(&party->phones[1], "room.mine"), "[]");
    party_free(party);
}

TEST(the_host_gives_all_seats_of_a_lost_device_for_good_at_the_ending_too) {
    Party *party = party_new("leglos", 2, 1);
    Phone *host = party_host(party);
    assert_ok(command(&party->phones[1], "sit", "'name':'Sister'"));
    assert_ok(command(host, "start", ""));
    assert_ok(command(host, "end", ""));
    phone_disconnect(&party->phones[1]);
    Phone *spare = claimant_of(party, 2);
    assert_ok(approve(host, spare));
    phone_connect(&party->phones[1]);
    assert_json(seen(spare, "room.mine"), "[1,2]");
    party_free(party);
}

TEST(the_rescue_code_makes_a_new_device_the_host_of_a_locked_room) {
    Party *party = party_new("leglos", 2, 1);
    Phone *host = party_host(party);
    assert_ok(command(host, "options", "'locked':true"));
    assert_json(at(party_add_phone_with(party, "'rescue':''")->heard, "0.reason"), "'bad_rescue'");
    char fields[64];
    snprintf(fields, sizeof fields, "'rescue':' %s'",
             as_text(at(command(host, "get_rescue_code", ""), "code")));
    phone_disconnect(host);
    party_crash(party);
    assert_null(party_add_phone_with(party, "'rescue':'BBBBBB BBBBBB'")->view);

    Phone *rescuer = party_add_phone_with(party, fields);
    assert_json(seen(rescuer, "room.mine"), "[0]");
    assert_ok(command(rescuer, "hand_over", "'seat':1"));
    assert_null(party_add_phone_with(party, fields)->view);
    party_free(party);
}

TEST(after_a_restart_the_game_counts_down_once_the_artist_and_another_are_back) {
    Party *party = leglos_building(3, "'first_artist':1");
    Phone *host = party_host(party);
    phone_disconnect(&party->phones[1]);
    party_crash(party);
    party_wait(party, 10000);
    assert_json(seen(host, "room.pause_reason"), "'restart'");
    assert_json(seen(host, "room.resuming"), "false");
    phone_connect(&party->phones[1]);
    party_wait(party, RESUME_COUNTDOWN_MS - 1);
    assert_json(seen(host, "room.resuming"), "true");
    party_wait(party, 1);
    assert_json(seen(host, "room.paused"), "false");
    assert_int_equal(seen_int(host, "game.ms_left"), 120000);
    party_free(party);
}

TEST(the_hosts_own_pause_outlasts_a_restart) {
    Party *party = leglos_building(3, "");
    assert_ok(command(party_host(party), "pause", ""));
    party_crash(party);
    party_wait(party, 10000);
    assert_json(seen(party_host(party), "room.pause_reason"), "'host'");
    party_free(party);
}

TEST(time_in_which_the_server_was_frozen_counts_against_no_turn) {
    Party *party = leglos_building(3, "");
    party_wait(party, 10000);
    party->now_ms += 600000;
    assert_ok(lay(party, "small_disk"));
    assert_json(seen(party_host(party), "room.paused"), "false");
    assert_in_range(seen_int(party_host(party), "game.ms_left"), 110000, 110000 + SAVE_INTERVAL_MS);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stand_in_can_do_nothing_that_lasts),
        cmocka_unit_test(a_stand_in_keeps_the_game_going),
        cmocka_unit_test(a_stand_in_only_lends_an_absent_players_seat_to_another_device),
        cmocka_unit_test(a_borrowed_seat_is_given_back_and_never_given_up),
        cmocka_unit_test(with_nobody_to_approve_a_claim_gets_all_seats_until_their_device_returns),
        cmocka_unit_test(a_locked_room_grants_no_claim_by_itself),
        cmocka_unit_test(the_host_gives_all_seats_of_a_lost_device_for_good_at_the_ending_too),
        cmocka_unit_test(the_rescue_code_makes_a_new_device_the_host_of_a_locked_room),
        cmocka_unit_test(after_a_restart_the_game_counts_down_once_the_artist_and_another_are_back),
        cmocka_unit_test(the_hosts_own_pause_outlasts_a_restart),
        cmocka_unit_test(time_in_which_the_server_was_frozen_counts_against_no_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
