// Players who can't hear or can't see.
#include "base/json.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static void say(Phone *phone, const char *needs) {
    assert_ok(command(phone, "needs", "'seat':%d,%s", seen_int(phone, "room.mine.0"), needs));
}

static const char *mode_of(Party *party) {
    return seen_text(party_host(party), "game.mode");
}

TEST(needs_are_said_by_the_seat_or_the_host_and_outlast_a_restart) {
    Party *party = party_new("activity", 3, 1);
    Phone *host = party_host(party);
    Phone *guest = &party->phones[1];
    assert_refused(command(guest, "needs", "'seat':2,'cant_see':true"), "not_your_seat");
    assert_refused(command(guest, "needs", "'seat':1,'cant_see':true,'cant_hear':1"), "bad_field");
    assert_null(seen(host, "room.seats.1.cant_see"));
    assert_ok(command(host, "add_computer", ""));
    assert_refused(command(host, "needs", "'seat':3,'cant_hear':true"), "no_computers");

    say(guest, "'cant_see':true,'team_describes':true");
    assert_ok(command(host, "needs", "'seat':1,'cant_hear':true"));
    party_crash(party);
    assert_true(json_is_true(seen(host, "room.seats.1.cant_hear")));
    assert_true(json_is_true(seen(host, "room.seats.1.team_describes")));
    say(guest, "'cant_see':false");
    assert_null(seen(host, "room.seats.1.team_describes"));
    party_free(party);
}

TEST(N1_every_team_types_its_clues_and_has_twice_the_time) {
    Party *party = activity_party(4, "'modes':['describe'],'seconds':30");
    Phone *host = party_host(party);
    assert_false(json_is_true(seen(host, "game.types_clues")));
    say(host, "'cant_hear':true");
    for (int turn = 0; turn < 2; turn++) {
        assert_true(json_is_true(seen(host, "game.types_clues")));
        assert_int_equal(seen_int(host, "game.seconds"), 60);
        assert_ok(move(performer_of(party), "begin", ""));
        party_wait(party, 59000);
        assert_string_equal(seen_text(host, "game.phase"), "perform");
        party_wait(party, 1000);
        assert_ok(move(host, "next", ""));
    }
    party_free(party);
}

TEST(N1_drawing_keeps_its_time_and_a_running_timer_gains_nothing) {
    Party *party = activity_party(4, "");
    say(party_host(party), "'cant_hear':true");
    assert_int_equal(seen_int(party_host(party), "game.ms_left"), 60000);
    party_free(party);

    party = activity_party(4, "'modes':['describe']");
    assert_ok(move(performer_of(party), "begin", ""));
    say(party_host(party), "'cant_hear':true");
    assert_int_equal(seen_int(party_host(party), "game.ms_left"), 60000);
    party_free(party);
}

TEST(N2_guesses_are_tapped_while_someone_cant_hear) {
    Party *party = leglos_building(3, "'guessing':'aloud'");
    assert_string_equal(seen_text(party_host(party), "game.guessing"), "aloud");
    say(&party->phones[2], "'cant_hear':true");
    assert_string_equal(seen_text(party_host(party), "game.guessing"), "tap");
    assert_ok(move(&party->phones[2], "guess", "'number':%d", secret_number(party)));
    party_free(party);
}

TEST(N3_a_player_who_cant_see_describes_and_their_team_if_they_wish) {
    Party *party = activity_party(4, "");
    Phone *player = performer_of(party);
    say(player, "'cant_see':true");
    for (int turn = 0; turn < 8; turn++) {
        assert_string_equal(mode_of(party), performer_of(party) == player ? "describe" : "draw");
        play_turn(party, NONE);
    }
    say(player, "'team_describes':true");
    for (int turn = 0; turn < 4; turn++) {
        bool is_theirs = team_of(performer_of(party)) == team_of(player);
        assert_string_equal(mode_of(party), is_theirs ? "describe" : "draw");
        play_turn(party, NONE);
    }
    party_free(party);
}

TEST(N3_the_mode_follows_a_turn_that_is_handed_over) {
    Party *party = activity_party(4, "");
    Phone *teammate = teammate_of(party);
    say(teammate, "'cant_see':true");
    assert_string_equal(mode_of(party), "draw");
    assert_ok(move(performer_of(party), "delegate", "'to':%d", seen_int(teammate, "room.mine.0")));
    assert_string_equal(mode_of(party), "describe");
    party_free(party);
}

TEST(N3_switching_to_and_fro_deals_only_one_new_card) {
    Party *party = activity_party(4, "");
    Phone *player = performer_of(party);
    int prompt = seen_int(player, "game.prompt");
    for (int i = 0; i < 3; i++) {
        say(player, "'cant_see':true");
        say(player, "'cant_see':false");
    }
    assert_int_equal(seen_int(player, "game.prompt"), prompt + 1);
    party_free(party);
}

TEST(N3_does_not_bring_back_describe_once_it_is_switched_off) {
    Party *party = activity_party(4, "'modes':['draw','act']");
    say(performer_of(party), "'cant_see':true");
    assert_string_equal(mode_of(party), "draw");
    party_free(party);
}

TEST(N4_a_picture_is_guessed_for_longer_while_it_is_told) {
    Party *party = party_new("everyone_builds", 3, 1);
    Phone *host = party_host(party);
    say(host, "'cant_see':true");
    assert_ok(command(host, "start", ""));
    assert_ok(move(host, "begin", ""));
    for (int i = 0; i < 3; i++) {
        for (int piece = 0; piece < 2; piece++) {
            assert_ok(
                move(&party->phones[i], "lay", "'kind':'long_stick','x':%d,'y':0,'angle':0", i));
        }
        assert_ok(move(&party->phones[i], "done", ""));
    }
    for (int picture = 0; picture < 3; picture++) {
        int seconds = seen_int(host, "game.table.0.x") == 0 ? 12 : 20;
        assert_int_equal(seen_int(host, "game.seconds"), seconds);
        party_wait(party, 1000 * seconds - 1);
        assert_string_equal(seen_text(host, "game.phase"), "guess");
        party_wait(party, 1);
        assert_ok(move(host, "next", ""));
    }
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(needs_are_said_by_the_seat_or_the_host_and_outlast_a_restart),
        cmocka_unit_test(N1_every_team_types_its_clues_and_has_twice_the_time),
        cmocka_unit_test(N1_drawing_keeps_its_time_and_a_running_timer_gains_nothing),
        cmocka_unit_test(N2_guesses_are_tapped_while_someone_cant_hear),
        cmocka_unit_test(N3_a_player_who_cant_see_describes_and_their_team_if_they_wish),
        cmocka_unit_test(N3_the_mode_follows_a_turn_that_is_handed_over),
        cmocka_unit_test(N3_switching_to_and_fro_deals_only_one_new_card),
        cmocka_unit_test(N3_does_not_bring_back_describe_once_it_is_switched_off),
        cmocka_unit_test(N4_a_picture_is_guessed_for_longer_while_it_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
