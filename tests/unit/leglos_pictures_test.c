// The rules of Leg los! about building and guessing one picture.
#include "games/wood/pieces.h"
#include "support/leglos_play.h"

static const json_t *guess(Party *party, int seat, int number) {
    return move(&party->phones[seat], "guess", "'number':%d", number);
}

static const json_t *cubes_on(Party *party, int number) {
    return seen(party_host(party), "game.board.%d.cubes", number - 1);
}

TEST(L6_a_wrong_guess_is_out_until_the_next_picture) {
    Party *party = leglos_building(3, "");
    assert_refused(guess(party, 0, secret_number(party)), "not_a_guesser");
    assert_ok(guess(party, 1, wrong_number(party)));
    assert_refused(guess(party, 1, secret_number(party)), "already_guessed");
    assert_refused(move(artist_of(party), "award", "'seats':[1]"), "already_guessed");
    assert_ok(move(artist_of(party), "skip", ""));
    assert_json(seen(party_host(party), "game.players.1.guessed"), "false");
    assert_ok(lay(party, "short_stick"));
    assert_ok(guess(party, 1, wrong_number(party)));
    party_free(party);
}

TEST(L7_those_who_are_first_put_a_cube_on_the_tile) {
    Party *party = leglos_building(4, "");
    int number = secret_number(party);
    assert_refused(move(&party->phones[1], "award", "'seats':[1]"), "not_your_turn");
    assert_refused(move(artist_of(party), "award", "'seats':[1,1]"), "bad_field");
    assert_refused(move(artist_of(party), "award", "'seats':[1,0]"), "not_a_guesser");
    assert_ok(move(artist_of(party), "award", "'seats':[1,3]"));
    assert_json(cubes_on(party, number), "[1,3]");
    assert_int_equal(seen_int(party_host(party), "game.players.3.cubes"), 8);
    assert_int_not_equal(secret_number(party), number);
    party_free(party);
}

TEST(L8_a_player_without_cubes_sits_out) {
    Party *party = leglos_building(3, "");
    for (int i = 0; i < 9; i++) {
        solve(party, "1");
    }
    assert_ok(lay(party, "small_disk"));
    assert_refused(guess(party, 1, secret_number(party)), "no_cubes");
    assert_refused(move(artist_of(party), "award", "'seats':[1]"), "no_cubes");
    assert_ok(guess(party, 2, wrong_number(party)));
    assert_int_equal(seen_size(party_host(party), "game.attempts"), 10);
    party_free(party);
}

TEST(L9_a_picture_has_no_time_limit_and_can_be_skipped) {
    Party *party = leglos_building(3, "");
    int number = secret_number(party);
    party_wait(party, 110000);
    assert_int_equal(secret_number(party), number);
    assert_ok(move(artist_of(party), "skip", ""));
    assert_int_not_equal(secret_number(party), number);
    assert_ok(move(artist_of(party), "skip", ""));
    assert_int_equal(seen_int(party_host(party), "game.ms_left"), 10000);
    party_free(party);
}

TEST(L10_used_pieces_stay_set_aside) {
    Party *party = leglos_building(3, "");
    Phone *artist = artist_of(party);
    assert_ok(move(artist, "skip", ""));
    solve(party, "2");
    assert_json(seen(artist, "game.table"), "[]");
    assert_int_equal(seen_int(artist, "game.supply.short_stick"), 12);
    assert_refused(move(artist, "move", "'piece':0,'x':1,'y':1,'angle':0"), "bad_field");
    party_free(party);
}

TEST(L11_the_last_picture_can_be_guessed_and_no_other_begins) {
    Party *party = leglos_party(3, "");
    assert_ok(move(artist_of(party), "begin", ""));
    for (PieceKind kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        for (int i = 0; i < FULL_SUPPLY[kind]; i++) {
            assert_ok(lay(party, PIECE_KIND_NAMES[kind]));
        }
    }
    party_wait(party, 100000);
    int number = secret_number(party);
    assert_ok(guess(party, 2, number));
    party_wait(party, 401);
    assert_json(cubes_on(party, number), "[2]");
    assert_json(seen(party_host(party), "game.phase"), "'tally'");
    party_free(party);
}

TEST(L15_the_artist_has_only_flat_pieces_on_the_table) {
    Party *party = leglos_building(3, "");
    Phone *artist = artist_of(party);
    size_t heard = json_array_size(party->phones[1].heard);
    assert_refused(move(artist, "clue", "'text':'a house'"), "unknown_command");
    assert_refused(lay(party, "cube"), "bad_field");
    assert_refused(move(artist, "lay", "'kind':'long_stick','x':4001,'y':0,'angle':0"),
                   "bad_field");
    phone_send(artist, "{'type':'ink','seat':0,'prompt':%d,'stroke':0,'color':0,'width':0,%s}",
               seen_int(artist, "game.prompt"), "'points':[1,1]");
    assert_int_equal(json_array_size(party->phones[1].heard), heard);
    party_free(party);
}

TEST(L17_right_guesses_within_400_ms_share_and_stay_unheard) {
    Party *party = leglos_building(4, "");
    int number = secret_number(party);
    size_t heard_by_artist = json_array_size(party->phones[0].heard);
    size_t heard_by_rival = json_array_size(party->phones[3].heard);
    assert_ok(guess(party, 1, number));
    party_wait(party, 400);
    assert_ok(guess(party, 2, number));
    assert_int_equal(json_array_size(party->phones[0].heard), heard_by_artist);
    assert_int_equal(json_array_size(party->phones[3].heard), heard_by_rival);
    int prompt = seen_int(&party->phones[3], "game.prompt");
    party_wait(party, 1);
    assert_refused(move(&party->phones[3], "guess", "'number':%d,'prompt':%d", number, prompt),
                   "old_prompt");
    assert_json(cubes_on(party, number), "[1,2]");
    party_free(party);
}

TEST(L17_a_skip_a_call_or_the_timer_closes_the_window_and_the_guess_scores) {
    Party *party = leglos_building(3, "");
    int number = secret_number(party);
    assert_ok(guess(party, 1, number));
    assert_ok(move(artist_of(party), "skip", ""));
    assert_json(cubes_on(party, number), "[1]");

    assert_ok(lay(party, "short_stick"));
    number = secret_number(party);
    assert_ok(guess(party, 1, number));
    assert_ok(move(artist_of(party), "award", "'seats':[2]"));
    assert_json(cubes_on(party, number), "[1,2]");

    assert_ok(lay(party, "short_stick"));
    number = secret_number(party);
    party_wait(party, 119900);
    assert_ok(guess(party, 2, number));
    party_wait(party, 100);
    assert_json(seen(party_host(party), "game.phase"), "'tally'");
    assert_json(cubes_on(party, number), "[2]");
    party_free(party);
}

TEST(L17_a_pause_freezes_the_window) {
    Party *party = leglos_building(3, "");
    int number = secret_number(party);
    assert_ok(guess(party, 1, number));
    assert_ok(command(party_host(party), "pause", ""));
    party_wait(party, 10000);
    assert_ok(command(party_host(party), "resume", ""));
    assert_ok(guess(party, 2, number));
    party_wait(party, 401);
    assert_json(cubes_on(party, number), "[1,2]");
    party_free(party);
}

TEST(L18_aloud_refuses_taps_and_wrong_guesses_are_public) {
    Party *party = leglos_building(3, "'guessing':'aloud'");
    assert_refused(guess(party, 1, secret_number(party)), "guess_aloud");
    assert_ok(move(artist_of(party), "miss", "'guesser':1"));
    assert_json(seen(&party->phones[2], "game.players.1.guessed"), "true");
    party_free(party);

    party = leglos_building(3, "");
    int wrong = wrong_number(party);
    assert_ok(guess(party, 1, wrong));
    assert_int_equal(seen_int(&party->phones[2], "game.players.1.wrong"), wrong);
    assert_ok(move(artist_of(party), "award", "'seats':[2]"));
    party_free(party);
}

TEST(L19_an_early_late_or_pointless_guess_costs_nothing) {
    Party *party = leglos_building(3, "");
    int solved = secret_number(party);
    int old_prompt = seen_int(party_host(party), "game.prompt");
    solve(party, "2");
    assert_refused(guess(party, 1, secret_number(party)), "too_early");
    assert_ok(lay(party, "small_disk"));
    assert_refused(guess(party, 1, solved), "tile_solved");
    assert_refused(move(&party->phones[1], "guess", "'number':1,'prompt':%d", old_prompt),
                   "old_prompt");
    int number = secret_number(party);
    assert_ok(guess(party, 1, number));
    party_wait(party, 401);
    assert_json(cubes_on(party, number), "[1]");
    party_free(party);
}

TEST(L20_a_laid_piece_is_used_and_can_move_and_overlap) {
    Party *party = leglos_building(3, "");
    Phone *guesser = &party->phones[1];
    assert_ok(lay(party, "large_disk"));
    assert_refused(move(guesser, "move", "'piece':0,'x':0,'y':0,'angle':0"), "not_your_turn");
    assert_ok(move(artist_of(party), "move", "'piece':0,'x':4000,'y':3000,'angle':359"));
    assert_json(seen(guesser, "game.table"),
                "[{'piece':0,'kind':'short_stick','x':4000,'y':3000,'angle':359},"
                "{'piece':1,'kind':'large_disk','x':2000,'y':1500,'angle':90}]");
    assert_int_equal(seen_int(guesser, "game.supply.short_stick"), 13);
    party_free(party);
}

TEST(L21_when_all_are_out_the_next_is_drawn_and_the_last_stays_secret) {
    Party *party = leglos_building(3, "");
    Phone *guesser = &party->phones[1];
    int number = secret_number(party);
    assert_ok(guess(party, 1, wrong_number(party)));
    assert_ok(guess(party, 2, wrong_number(party)));
    assert_int_not_equal(secret_number(party), number);
    assert_json(seen(guesser, "game.attempts.0.number"), "null");
    run_out_round(party);
    assert_int_equal(seen_int(guesser, "game.attempts.0.number"), number);
    party_free(party);
}

TEST(a_call_at_the_buzzer_and_a_foul_can_be_corrected) {
    Party *party = leglos_building(3, "'first_artist':1");
    Phone *host = party_host(party);
    solve(party, "0");
    assert_ok(lay(party, "small_disk"));
    run_out_round(party);
    assert_refused(move(&party->phones[2], "correct", "'attempt':1,'seats':[2]"), "not_your_turn");
    assert_ok(move(artist_of(party), "correct", "'attempt':1,'seats':[2]"));
    assert_ok(move(host, "correct", "'attempt':0,'seats':[]"));
    assert_int_equal(seen_int(host, "game.players.0.score"), 0);
    assert_int_equal(seen_int(host, "game.players.1.score"), 1);
    assert_int_equal(seen_int(host, "game.players.2.score"), 1);

    assert_ok(move(host, "next", ""));
    phone_send(host, "{'type':'get_picture','index':1}");
    assert_json(at(phone_last(host, "picture"), "picture.guessers"), "['Player 3']");
    assert_json(at(phone_last(host, "picture"), "picture.table.0.kind"), "'small_disk'");
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(L6_a_wrong_guess_is_out_until_the_next_picture),
        cmocka_unit_test(L7_those_who_are_first_put_a_cube_on_the_tile),
        cmocka_unit_test(L8_a_player_without_cubes_sits_out),
        cmocka_unit_test(L9_a_picture_has_no_time_limit_and_can_be_skipped),
        cmocka_unit_test(L10_used_pieces_stay_set_aside),
        cmocka_unit_test(L11_the_last_picture_can_be_guessed_and_no_other_begins),
        cmocka_unit_test(L15_the_artist_has_only_flat_pieces_on_the_table),
        cmocka_unit_test(L17_right_guesses_within_400_ms_share_and_stay_unheard),
        cmocka_unit_test(L17_a_skip_a_call_or_the_timer_closes_the_window_and_the_guess_scores),
        cmocka_unit_test(L17_a_pause_freezes_the_window),
        cmocka_unit_test(L18_aloud_refuses_taps_and_wrong_guesses_are_public),
        cmocka_unit_test(L19_an_early_late_or_pointless_guess_costs_nothing),
        cmocka_unit_test(L20_a_laid_piece_is_used_and_can_move_and_overlap),
        cmocka_unit_test(L21_when_all_are_out_the_next_is_drawn_and_the_last_stays_secret),
        cmocka_unit_test(a_call_at_the_buzzer_and_a_foul_can_be_corrected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
