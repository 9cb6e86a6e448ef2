// Seats, and the host's powers.
#include "base/json.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

TEST(a_name_is_trimmed_text_of_up_to_24_code_points) {
    Party *party = party_new("activity", 0, 1);
    Phone *host = party_host(party);
    const char *bad[] = {"",      " \\u00a0",  "\\u200b",
                         "a\\nb", "\\u202eab", "1234567890123456789012345"};
    for (int i = 0; i < 6; i++) {
        assert_refused(command(host, "sit", "'name':'%s'", bad[i]), "bad_name");
    }
    assert_json(at(command(host, "sit", "'name':7"), "field"), "'name'");
    assert_ok(command(host, "sit", "'name':' <b>x</b>ääääääääääääääää '"));
    assert_json(seen(host, "room.seats.0.name"), "'<b>x</b>ääääääääääääääää'");
    party_free(party);
}

TEST(settings_are_checked_and_never_clamped) {
    Party *party = party_new("leglos", 3, 1);
    Phone *host = party_host(party);
    const char *bad[] = {"'seconds':4",    "'seconds':601", "'seconds':60.5",  "'advanced':1",
                         "'guessing':'x'", "'secnds':60",   "'first_artist':9"};
    for (int i = 0; i < 7; i++) {
        assert_refused(command(host, "configure", "'settings':{'level':'hard',%s}", bad[i]),
                       "bad_field");
    }
    assert_refused(command(&party->phones[1], "configure", "'settings':{}"), "host_only");
    assert_ok(command(host, "configure", "'settings':{'seconds':5}"));
    assert_json(seen(host, "room.settings"), "{'seconds':5,'advanced':false,'guessing':'tap',"
                                             "'first_artist':null,'level':'medium','pictures':[]}");
    party_free(party);
}

TEST(a_device_moves_only_its_own_seats) {
    Party *party = leglos_party(3, "");
    assert_refused(move(&party->phones[1], "begin", "'seat':0"), "not_your_seat");
    assert_refused(command(&party->phones[1], "rename", "'seat':0,'name':'X'"), "not_your_seat");
    assert_refused(command(&party->phones[1], "leave", "'seat':0"), "not_your_seat");
    assert_refused(move(&party->phones[1], "pass", ""), "host_only");
    party_free(party);
}

TEST(a_pause_stops_the_clock_and_refuses_moves) {
    Party *party = leglos_building(3, "");
    Phone *host = party_host(party);
    party_wait(party, 1000);
    assert_ok(command(host, "pause", ""));
    party_wait(party, 500000);
    assert_refused(lay(party, "small_disk"), "paused");
    assert_ok(command(host, "resume", ""));
    assert_int_equal(seen_int(host, "game.ms_left"), 119000);
    party_free(party);
}

TEST(a_kicked_artists_round_ends_and_the_neighbour_follows) {
    Party *party = leglos_building(5, "'first_artist':2");
    Phone *host = party_host(party);
    solve(party, "1");
    assert_ok(command(host, "kick", "'seat':2"));
    assert_json(seen(host, "game.phase"), "'tally'");
    assert_int_equal(seen_int(host, "game.players.1.score"), 1);
    assert_ok(move(host, "next", ""));
    assert_int_equal(seen_int(host, "game.artist"), 3);
    assert_ok(command(host, "kick", "'seat':4"));
    assert_ok(command(&party->phones[1], "leave", "'seat':1"));
    assert_json(seen(host, "room.phase"), "'over'");
    party_free(party);
}

TEST(a_kicked_device_stays_out) {
    Party *party = party_new("leglos", 3, 1);
    Phone *kicked = &party->phones[1];
    assert_ok(command(party_host(party), "kick", "'seat':1"));
    assert_refused(phone_last(kicked, "error"), "kicked");
    party_crash(party);
    assert_int_equal(phone_count_heard(kicked, "error"), 2);
    assert_int_equal(link_status(kicked->link), LINK_CLOSING);
    assert_json(at(command(party_add_phone(party), "sit", "'name':'New'"), "seat"), "3");
    party_free(party);
}

TEST(a_device_that_may_stay_watches_and_can_sit_down_again) {
    Party *party = party_new("leglos", 3, 1);
    Phone *benched = &party->phones[1];
    assert_refused(command(party_host(party), "kick", "'seat':1,'stay':'yes'"), "bad_field");
    assert_json(seen(benched, "room.mine"), "[1]");
    assert_ok(command(party_host(party), "kick", "'seat':1,'stay':true"));
    party_crash(party);
    assert_json(seen(benched, "room.mine"), "[]");
    assert_ok(command(benched, "sit", "'name':'Back'"));
    party_free(party);
}

TEST(a_late_arrival_joins_the_smallest_team_between_turns) {
    Party *party = activity_party(5, "");
    Phone *late = party_add_phone(party);
    assert_ok(move(performer_of(party), "begin", ""));
    assert_refused(command(late, "sit", "'name':'Late'"), "join_later");
    assert_ok(move(performer_of(party), "give_up", ""));
    assert_ok(command(late, "sit", "'name':'Late'"));
    assert_int_equal(team_of(late), 1);
    party_free(party);
}

TEST(the_lobby_is_told_the_games_needs_and_the_setting_that_would_let_it_start) {
    Party *party = party_new("activity", 3, 1);
    Phone *host = party_host(party);
    assert_json(seen(host, "room.ranges.turns"), "{'min':3,'max':60}");
    assert_json(seen(host, "room.start_remedy"), "{'together':true}");
    assert_ok(command(host, "configure", "'settings':{'together':true}"));
    assert_json(seen(host, "room.start_remedy"), "{}");
    assert_int_equal(seen_int(host, "room.rules.max_teams"), 1);
    assert_ok(command(host, "sit", "'name':'Fourth'"));
    assert_json(seen(host, "room.start_remedy"), "{'together':false}");
    party_free(party);
}

TEST(the_role_moves_30_seconds_after_the_host_has_gone_and_returns) {
    Party *party = party_new("leglos", 3, 1);
    Phone *second = &party->phones[1];
    phone_disconnect(party_host(party));
    party_wait(party, 29999);
    assert_json(seen(second, "room.host"), "false");
    party_wait(party, 1);
    assert_json(seen(second, "room.host"), "true");
    assert_ok(command(second, "start", ""));
    phone_connect(party_host(party));
    assert_json(seen(second, "room.host"), "false");
    assert_ok(command(party_host(party), "hand_over", "'seat':2"));
    assert_json(seen(&party->phones[2], "room.host"), "true");
    assert_refused(command(party_host(party), "pause", ""), "host_only");
    party_free(party);
}

TEST(the_group_changes_to_the_other_game_with_its_computers) {
    Party *party = party_new("leglos", 4, 1);
    Phone *host = party_host(party);
    assert_ok(command(host, "add_computer", ""));
    assert_ok(command(host, "start", ""));
    assert_refused(command(host, "switch_game", "'game':'activity'"), "not_now");
    int prompt = seen_int(host, "game.prompt");
    assert_ok(command(host, "end", ""));
    assert_ok(command(host, "switch_game", "'game':'activity'"));
    assert_json(seen(host, "game"), "null");
    assert_ok(command(host, "start", ""));
    assert_json(seen(host, "game.teams.1.seats"), "[1,3]");
    assert_int_equal(seen_size(host, "room.seats"), 5);
    assert_true(seen_int(host, "game.prompt") > prompt);
    party_free(party);
}

TEST(the_clock_waits_for_a_dropped_artist_but_keeps_the_hosts_pause) {
    Party *party = leglos_building(3, "'first_artist':1");
    Phone *host = party_host(party);
    phone_disconnect(&party->phones[1]);
    party_wait(party, 20000);
    assert_json(seen(host, "room.pause_reason"), "'away'");
    phone_connect(&party->phones[1]);
    assert_json(seen(host, "room.paused"), "false");
    assert_int_equal(seen_int(host, "game.ms_left"), 117000);

    phone_disconnect(&party->phones[1]);
    party_wait(party, 20000);
    assert_ok(command(host, "pause", ""));
    phone_connect(&party->phones[1]);
    assert_json(seen(host, "room.pause_reason"), "'host'");
    party_free(party);
}

TEST(the_host_can_move_on_without_an_absent_artist) {
    Party *party = leglos_building(3, "'first_artist':1");
    Phone *host = party_host(party);
    phone_send(&party->phones[1], "{'type':'ping'}");
    party_wait(party, 7000);
    assert_json(seen(host, "room.pause_reason"), "'away'");
    assert_ok(move(host, "pass", ""));
    assert_json(seen(host, "game.phase"), "'tally'");
    assert_ok(move(host, "next", ""));

    assert_ok(move(&party->phones[2], "begin", ""));
    phone_disconnect(&party->phones[2]);
    party_wait(party, 7000);
    assert_ok(command(host, "resume", ""));
    party_wait(party, 120000);
    assert_json(seen(host, "game.phase"), "'tally'");
    party_free(party);
}

TEST(drawing_on_paper_goes_on_without_the_phone) {
    Party *party = activity_party(4, "");
    Phone *teammate = teammate_of(party);
    assert_ok(move(performer_of(party), "begin", "'medium':'room'"));
    phone_disconnect(performer_of(party));
    party_wait(party, 60000);
    assert_json(seen(teammate, "game.phase"), "'result'");
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_trimmed_text_of_up_to_24_code_points),
        cmocka_unit_test(settings_are_checked_and_never_clamped),
        cmocka_unit_test(a_device_moves_only_its_own_seats),
        cmocka_unit_test(a_pause_stops_the_clock_and_refuses_moves),
        cmocka_unit_test(a_kicked_artists_round_ends_and_the_neighbour_follows),
        cmocka_unit_test(a_kicked_device_stays_out),
        cmocka_unit_test(a_device_that_may_stay_watches_and_can_sit_down_again),
        cmocka_unit_test(a_late_arrival_joins_the_smallest_team_between_turns),
        cmocka_unit_test(the_lobby_is_told_the_games_needs_and_the_setting_that_would_let_it_start),
        cmocka_unit_test(the_role_moves_30_seconds_after_the_host_has_gone_and_returns),
        cmocka_unit_test(the_group_changes_to_the_other_game_with_its_computers),
        cmocka_unit_test(the_clock_waits_for_a_dropped_artist_but_keeps_the_hosts_pause),
        cmocka_unit_test(the_host_can_move_on_without_an_absent_artist),
        cmocka_unit_test(drawing_on_paper_goes_on_without_the_phone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
