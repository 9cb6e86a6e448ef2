// The awards at a game's end, and the evening's score.
#include "room/evening.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static int seat_of(const Phone *phone) {
    return seen_int(phone, "room.mine.0");
}

static const char *award_of(const Phone *phone) {
    return seen_text(phone, "game.awards.%d.kind", seat_of(phone));
}

static void end_game(Party *party) {
    assert_ok(command(party_host(party), "end", ""));
}

TEST(G2_each_person_gets_an_award_with_what_earned_it) {
    Party *party = leglos_building(4, "");
    Phone *host = party_host(party);
    assert_null(seen(host, "game.awards"));
    assert_ok(move(&party->phones[2], "guess", "'number':%d", wrong_number(party)));
    const char *term = seen_text(host, "game.board.%d.label", secret_number(party) - 1);
    solve(party, "1");
    end_game(party);
    party_crash(party);

    json_t *expected =
        parse_json("[{'seat':0,'kind':'thrifty','count':1,'term':'%1$s','picture':0},"
                   "{'seat':1,'kind':'guessed','count':1,'term':'%1$s','picture':0},"
                   "{'seat':2,'kind':'tried','count':1,'term':'%1$s','picture':0},"
                   "{'seat':3,'kind':'played','count':1,'term':'','picture':null}]",
                   term);
    assert_true(json_equal(seen(host, "game.awards"), expected));
    json_decref(expected);
    party_free(party);
}

TEST(G2_an_award_is_for_this_game_and_for_people_only) {
    Party *party = leglos_building(3, "");
    Phone *host = party_host(party);
    solve(party, "1");
    end_game(party);
    assert_ok(command(host, "rematch", ""));
    assert_ok(command(host, "add_computer", ""));
    assert_ok(command(host, "start", ""));
    end_game(party);
    assert_int_equal(seen_size(host, "game.awards"), 3);
    assert_string_equal(award_of(&party->phones[1]), "played");
    party_free(party);
}

TEST(G2_a_correction_moves_the_award_in_leglos) {
    Party *party = leglos_building(3, "");
    Phone *host = party_host(party);
    solve(party, "1");
    run_out_round(party);
    assert_ok(move(host, "next", ""));
    assert_ok(move(host, "correct", "'attempt':0,'seats':[2]"));
    end_game(party);
    assert_string_equal(award_of(&party->phones[1]), "played");
    assert_string_equal(award_of(&party->phones[2]), "guessed");
    assert_int_equal(seen_int(host, "game.awards.2.picture"), 0);
    party_free(party);
}

TEST(G2_a_foul_takes_back_the_successes_but_not_the_whispers) {
    Party *party =
        activity_party_with("apple,draw,3\npear,draw,3\nplum,draw,3\n", "'modes':['draw']");
    Phone *performer = performer_of(party);
    Phone *teammate = teammate_of(party);
    Phone *rival = rival_of(party);
    assert_ok(move(performer, "begin", ""));
    send_ink(performer, "'stroke':0,'points':[1,1,9,9]");
    assert_ok(move(rival, "whisper", "'text':'%s'", secret_term(party)));
    assert_ok(move(teammate, "guess", "'text':'%s'", secret_term(party)));
    assert_ok(move(performer, "next", ""));
    assert_ok(move(party_host(party), "award", "'team':null"));
    end_game(party);
    assert_string_equal(award_of(performer), "dared");
    assert_string_equal(award_of(teammate), "played");
    assert_string_equal(award_of(rival), "whispered");
    assert_int_equal(seen_int(rival, "game.awards.%d.picture", seat_of(rival)), 0);
    party_free(party);
}

TEST(G2_a_skipped_player_is_not_said_to_have_performed) {
    Party *party = activity_party(4, "");
    Phone *performer = performer_of(party);
    assert_ok(move(party_host(party), "pass", ""));
    end_game(party);
    assert_string_equal(award_of(performer), "played");
    party_free(party);
}

TEST(those_who_did_the_same_get_different_awards) {
    Party *party = leglos_building(3, "");
    for (int round = 0; round < 3; round++) {
        if (round > 0) {
            assert_ok(move(artist_of(party), "begin", ""));
        }
        solve(party, round == 0 ? "1" : round == 1 ? "2" : "0");
        run_out_round(party);
        assert_ok(move(party_host(party), "next", ""));
    }
    assert_string_equal(award_of(&party->phones[0]), "thrifty");
    assert_string_equal(award_of(&party->phones[1]), "built");
    assert_string_equal(award_of(&party->phones[2]), "guessed");
    party_free(party);
}

// Seat 0 scores 3, seat 1 scores 2, and seat 2 scores 1.
static void play_again(Party *party) {
    Phone *host = party_host(party);
    assert_ok(command(host, "rematch", ""));
    assert_ok(command(host, "start", ""));
    assert_ok(move(host, "begin", ""));
    solve(party, "1");
    solve(party, "1,2");
    end_game(party);
}

TEST(G3_the_evening_adds_up_places_and_begins_anew_after_a_long_break) {
    Party *party = leglos_party(3, "");
    Phone *host = party_host(party);
    end_game(party);
    assert_json(seen(host, "room.evening"), "{'games':0,'players':[]}");
    play_again(party);
    party_crash(party);
    play_again(party);
    assert_json(seen(host, "room.evening"),
                "{'games':2,'players':["
                "{'seat':0,'stars':6,'awards':[{'kind':'thrifty'}],'pictures':[1,3]},"
                "{'seat':1,'stars':4,'awards':[{'kind':'guessed'}],'pictures':[]},"
                "{'seat':2,'stars':2,'awards':[{'kind':'guessed'}],'pictures':[]}]}");

    party_crash_for(party, (EVENING_BREAK_HOURS + 1) * INT64_C(3600000));
    play_again(party);
    assert_int_equal(seen_int(host, "room.evening.games"), 1);
    assert_int_equal(seen_int(host, "room.evening.players.0.stars"), STARS_FOR_WIN);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(G2_each_person_gets_an_award_with_what_earned_it),
        cmocka_unit_test(G2_an_award_is_for_this_game_and_for_people_only),
        cmocka_unit_test(G2_a_correction_moves_the_award_in_leglos),
        cmocka_unit_test(G2_a_foul_takes_back_the_successes_but_not_the_whispers),
        cmocka_unit_test(G2_a_skipped_player_is_not_said_to_have_performed),
        cmocka_unit_test(those_who_did_the_same_get_different_awards),
        cmocka_unit_test(G3_the_evening_adds_up_places_and_begins_anew_after_a_long_break),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
