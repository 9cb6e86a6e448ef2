// A server that stops or freezes.
#include "support/leglos_play.h"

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
        cmocka_unit_test(after_a_restart_the_game_counts_down_once_the_artist_and_another_are_back),
        cmocka_unit_test(the_hosts_own_pause_outlasts_a_restart),
        cmocka_unit_test(time_in_which_the_server_was_frozen_counts_against_no_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
