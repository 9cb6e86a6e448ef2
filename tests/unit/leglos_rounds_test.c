// The rules of Leg los! about boards, rounds and scores.
#include "base/text.h"
#include "games/wood/pictures.h"
#include "games/wood/pieces.h"
#include "support/leglos_play.h"

typedef void BoardCheck(const int *pictures, int count, int *times_seen);

// Plays the longest game there is, several times over.
static void check_all_boards(BoardCheck *check) {
    Party *party = leglos_party(6, "'advanced':true,'seconds':5");
    Phone *host = party_host(party);
    for (int game = 0; game < 8; game++) {
        int times_seen[PICTURE_COUNT] = {0};
        for (int round = 0; round < 6; round++) {
            int pictures[20];
            for (int i = 0; i < 20; i++) {
                pictures[i] = picture_find(seen_text(host, "game.board.%d.picture", i));
                assert_in_range(pictures[i], 0, PICTURE_COUNT - 1);
            }
            check(pictures, 20, times_seen);
            run_out_round(party);
            assert_ok(move(host, "next", ""));
        }
        assert_ok(command(host, "rematch", ""));
        assert_ok(command(host, "start", ""));
    }
    party_free(party);
}

static void has_one_side_of_each_tile(const int *pictures, int count, int *times_seen) {
    (void)times_seen;
    int sides[PICTURE_COUNT / 2] = {0};
    for (int i = 0; i < count; i++) {
        assert_int_equal(++sides[pictures[i] / 2], 1);
    }
}

static void is_fresh_and_distinct(const int *pictures, int count, int *times_seen) {
    for (int i = 0; i < count; i++) {
        assert_int_equal(++times_seen[pictures[i]], 1);
        for (int other = 0; other < i; other++) {
            assert_false(pictures_clash(pictures[i], pictures[other]));
        }
    }
}

TEST(L1_a_board_never_shows_both_sides_of_a_tile) {
    for (int picture = 0; picture < 184; picture++) {
        assert_int_equal(picture_find(picture_name(picture)), picture);
    }
    check_all_boards(has_one_side_of_each_tile);
}

TEST(L2_a_board_has_16_named_tiles_or_20) {
    for (int tiles = 16; tiles <= 20; tiles += 4) {
        Party *party = leglos_building(3, tiles == 20 ? "'advanced':true" : "");
        Phone *guesser = &party->phones[1];
        assert_int_equal(seen_size(guesser, "game.board"), tiles);
        for (int i = 0; i < tiles; i++) {
            assert_int_equal(seen_int(guesser, "game.board.%d.number", i), i + 1);
            assert_in_range(seen_text(guesser, "game.board.%d.label", i)[0], 'A', 'Z');
        }
        assert_refused(move(guesser, "guess", "'number':%d", tiles + 1), "bad_field");
        assert_ok(move(guesser, "guess", "'number':%d", tiles));
        party_free(party);
    }
}

TEST(L3_each_round_starts_with_the_full_supply) {
    const char *full = "{'large_disk':4,'small_disk':8,'long_stick':7,'short_stick':14}";
    Party *party = leglos_party(3, "");
    Phone *host = party_host(party);
    assert_json(seen(host, "game.supply"), full);
    assert_ok(move(host, "begin", ""));
    for (int i = 0; i < 4; i++) {
        assert_ok(lay(party, "large_disk"));
    }
    assert_refused(lay(party, "large_disk"), "no_piece_left");
    run_out_round(party);
    assert_ok(move(host, "next", ""));
    assert_json(seen(host, "game.supply"), full);
    party_free(party);
}

TEST(L4_up_to_six_players_have_nine_cubes_each) {
    Party *party = party_new("leglos", 6, 1);
    assert_refused(command(party_add_phone(party), "sit", "'name':'Seventh'"), "no_free_seat");
    assert_ok(command(party_host(party), "start", ""));
    for (int i = 0; i < 6; i++) {
        assert_int_equal(seen_int(party_host(party), "game.players.%d.cubes", i), 9);
    }
    party_free(party);
}

TEST(L5_the_artist_turns_the_timer_and_alone_sees_the_number) {
    Party *party = leglos_party(3, "");
    Phone *tv = party_add_phone(party);
    assert_null(seen(artist_of(party), "game.secret"));
    assert_refused(move(&party->phones[1], "begin", ""), "not_your_turn");
    assert_ok(move(artist_of(party), "begin", ""));
    assert_int_equal(seen_int(tv, "game.ms_left"), 120000);
    assert_in_range(secret_number(party), 1, 16);
    assert_null(seen(tv, "game.secret"));
    assert_null(seen(&party->phones[1], "game.secret"));
    party_free(party);
}

TEST(L12_the_timer_ends_the_round_and_cubes_score) {
    Party *party = leglos_building(4, "");
    Phone *host = party_host(party);
    solve(party, "1");
    solve(party, "1,2");
    party_wait(party, 119999);
    assert_json(seen(host, "game.phase"), "'build'");
    assert_int_equal(seen_int(host, "game.players.0.score"), 0);
    party_wait(party, 1);
    assert_json(seen(host, "game.phase"), "'tally'");
    int scores[] = {3, 2, 1, 0};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(seen_int(host, "game.players.%d.score", i), scores[i]);
    }
    party_free(party);
}

TEST(L13_cubes_go_back_and_the_left_neighbour_builds) {
    Party *party = leglos_building(4, "'first_artist':3");
    Phone *host = party_host(party);
    const char *first_tile = seen_text(host, "game.board.0.picture");
    solve(party, "1");
    run_out_round(party);
    assert_refused(move(&party->phones[2], "next", ""), "not_your_turn");
    assert_ok(move(&party->phones[3], "next", ""));
    assert_int_equal(seen_int(host, "game.artist"), 0);
    assert_int_equal(seen_int(host, "game.players.1.cubes"), 9);
    assert_int_equal(seen_int(host, "game.players.1.score"), 1);
    assert_string_not_equal(seen_text(host, "game.board.0.picture"), first_tile);
    party_free(party);
}

TEST(L14_one_round_each_and_the_top_score_wins) {
    Party *party = leglos_party(3, "");
    Phone *host = party_host(party);
    const char *guessers[] = {"1", "2", "1"};
    for (int round = 0; round < 3; round++) {
        assert_int_equal(seen_int(host, "game.round"), round + 1);
        assert_json(seen(host, "game.winners"), "[]");
        assert_ok(move(artist_of(party), "begin", ""));
        solve(party, guessers[round]);
        run_out_round(party);
        assert_ok(move(host, "next", ""));
    }
    assert_json(seen(host, "room.phase"), "'over'");
    assert_json(seen(host, "game.winners"), "[1]");
    assert_int_equal(seen_int(host, "game.players.1.score"), 3);
    party_free(party);
}

TEST(L16_three_players_and_a_lot_for_the_first_artist) {
    int times_first[3] = {0};
    for (int seed = 0; seed < 30; seed++) {
        Party *party = party_new("leglos", 2, seed);
        Phone *host = party_host(party);
        assert_refused(command(host, "start", ""), "need_players");
        assert_ok(command(party_add_phone(party), "sit", "'name':'Third'"));
        assert_ok(command(host, "start", ""));
        int artist = seen_int(host, "game.artist");
        assert_int_equal(seen_int(host, "game.next_artist"), (artist + 1) % 3);
        times_first[artist]++;
        party_free(party);
    }
    assert_true(times_first[0] > 0 && times_first[1] > 0 && times_first[2] > 0);
}

TEST(L22_the_round_ends_without_numbers) {
    Party *party = leglos_building(3, "");
    int times_drawn[17] = {0};
    for (int i = 0; i < 16; i++) {
        assert_int_equal(++times_drawn[secret_number(party)], 1);
        assert_ok(move(artist_of(party), "skip", ""));
    }
    assert_json(seen(party_host(party), "game.phase"), "'tally'");
    party_free(party);
}

TEST(L22_the_round_ends_without_cubes) {
    Party *party = leglos_building(3, "");
    for (int i = 0; i < 9; i++) {
        solve(party, "1,2");
    }
    assert_json(seen(party_host(party), "game.phase"), "'tally'");
    assert_int_equal(seen_int(party_host(party), "game.players.0.score"), 18);
    party_free(party);
}

TEST(L23_no_clock_for_looking_and_no_picture_twice_or_alike) {
    Party *party = leglos_party(3, "");
    party_wait(party, 600000);
    assert_ok(move(artist_of(party), "begin", ""));
    assert_int_equal(seen_int(party_host(party), "game.ms_left"), 120000);
    party_free(party);
    check_all_boards(is_fresh_and_distinct);
}

TEST(L24_equal_top_scores_share_the_win) {
    Party *party = leglos_building(3, "");
    solve(party, "2");
    assert_ok(command(party_host(party), "end", ""));
    assert_json(seen(party_host(party), "game.winners"), "[0,2]");
    party_free(party);
}

TEST(L25_the_clock_waits_for_an_artist_who_shares_a_device) {
    Party *party = party_new("leglos", 2, 1);
    Phone *tablet = party_host(party);
    assert_ok(command(tablet, "sit", "'name':'Sibling'"));
    assert_ok(command(tablet, "configure", "'settings':{'first_artist':0}"));
    assert_ok(command(tablet, "start", ""));
    assert_ok(move(tablet, "begin", ""));
    party_wait(party, 300000);
    assert_ok(move(tablet, "peeked", ""));
    assert_int_equal(seen_int(tablet, "game.ms_left"), 120000);
    party_wait(party, 1000);
    assert_ok(move(tablet, "skip", ""));
    assert_json(seen(tablet, "game.ticking"), "false");
    party_wait(party, 5000);
    assert_ok(lay(party, "small_disk"));
    assert_int_equal(seen_int(tablet, "game.ms_left"), 119000);
    run_out_round(party);

    assert_ok(move(tablet, "next", ""));
    assert_ok(move(&party->phones[1], "begin", ""));
    assert_json(seen(tablet, "game.ticking"), "true");
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(L1_a_board_never_shows_both_sides_of_a_tile),
        cmocka_unit_test(L2_a_board_has_16_named_tiles_or_20),
        cmocka_unit_test(L3_each_round_starts_with_the_full_supply),
        cmocka_unit_test(L4_up_to_six_players_have_nine_cubes_each),
        cmocka_unit_test(L5_the_artist_turns_the_timer_and_alone_sees_the_number),
        cmocka_unit_test(L12_the_timer_ends_the_round_and_cubes_score),
        cmocka_unit_test(L13_cubes_go_back_and_the_left_neighbour_builds),
        cmocka_unit_test(L14_one_round_each_and_the_top_score_wins),
        cmocka_unit_test(L16_three_players_and_a_lot_for_the_first_artist),
        cmocka_unit_test(L22_the_round_ends_without_numbers),
        cmocka_unit_test(L22_the_round_ends_without_cubes),
        cmocka_unit_test(L23_no_clock_for_looking_and_no_picture_twice_or_alike),
        cmocka_unit_test(L24_equal_top_scores_share_the_win),
        cmocka_unit_test(L25_the_clock_waits_for_an_artist_who_shares_a_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
