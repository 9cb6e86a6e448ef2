// The rules of Activity Junior about one turn.
#include "base/json.h"
#include "support/activity_play.h"

#define SNOWMAN "term,points\nsnowman,4\n"
#define OPEN_SNOWMAN "term,points\nsnowman,6\n"

static Party *performing(const char *list, const char *settings) {
    Party *party = activity_party_with(list, settings);
    assert_ok(move(performer_of(party), "begin", ""));
    return party;
}

static const char *verdict_on(Phone *phone, const char *text) {
    return as_text(at(move(phone, "guess", "'text':'%s'", text), "verdict"));
}

TEST(A6_teammates_guess_freely_and_a_right_one_moves_the_piece) {
    Party *party = performing(SNOWMAN, "");
    int team = team_of(performer_of(party));
    assert_refused(move(rival_of(party), "guess", "'text':'snowman'"), "not_a_guesser");
    assert_refused(move(performer_of(party), "guess", "'text':'snowman'"), "not_a_guesser");
    for (int i = 0; i < 20; i++) {
        assert_string_equal(verdict_on(teammate_of(party), "igloo"), "wrong");
    }
    assert_string_equal(verdict_on(teammate_of(party), "snow"), "close");
    assert_json(seen(performer_of(party), "game.guesses.20.verdict"), "'close'");
    assert_null(seen(rival_of(party), "game.guesses.20.verdict"));
    assert_string_equal(verdict_on(teammate_of(party), "Snowmen"), "right");
    assert_int_equal(position_of(party, team), 4);
    assert_ok(move(performer_of(party), "next", ""));
    assert_int_equal(seen_int(party_host(party), "game.team"), 1 - team);
    party_free(party);
}

TEST(A7_a_drawer_has_ink_and_the_signal_but_no_words) {
    Party *party = performing(SNOWMAN, "");
    assert_refused(move(performer_of(party), "clue", "'text':'it is cold'"), "not_now");
    assert_refused(move(teammate_of(party), "partly", ""), "not_your_turn");
    assert_ok(move(performer_of(party), "partly", ""));
    assert_int_equal(seen_int(teammate_of(party), "game.partly"), 1);
    send_ink(performer_of(party), "'stroke':0,'points':[1,2]");
    assert_json(at(phone_last(teammate_of(party), "ink"), "points"), "[1,2]");
    party_free(party);
}

TEST(A8_a_clue_may_not_hold_the_term_its_parts_or_their_forms) {
    Party *party = performing(SNOWMAN, "'modes':['describe']");
    Phone *performer = performer_of(party);
    assert_json(seen(performer, "game.secret.parts"), "['snow','man']");
    const char *barred[] = {"snowman", "snow", "men", "snowy"};
    for (int i = 0; i < 4; i++) {
        const json_t *answer =
            move(performer, "clue", "'text':'think of %s','confirmed':true", barred[i]);
        assert_refused(answer, "forbidden_word");
        assert_string_equal(as_text(at(answer, "word")), barred[i]);
    }
    assert_refused(move(performer, "clue", "'text':'snowboard'"), "doubtful_word");
    assert_ok(move(performer, "clue", "'text':'it melts'"));
    assert_ok(move(performer, "clue", "'text':'snowboard','confirmed':true"));
    assert_json(seen(rival_of(party), "game.clues"),
                "[{'index':0,'text':'it melts'},{'index':1,'text':'snowboard'}]");
    party_free(party);
}

TEST(A9_an_actor_has_the_puppet_but_no_words_or_ink) {
    Party *party = activity_party_with(SNOWMAN, "'modes':['act']");
    Phone *performer = performer_of(party);
    assert_ok(move(performer, "begin", "'medium':'screen'"));
    assert_refused(move(performer, "clue", "'text':'it is cold'"), "not_now");
    send_ink(performer, "'stroke':0,'points':[1,2]");
    assert_null(phone_last(teammate_of(party), "ink"));
    send_ink(performer, "'stroke':0,'tool':'pose','points':[1,2]");
    assert_json(at(phone_last(teammate_of(party), "ink"), "tool"), "'pose'");
    party_free(party);
}

TEST(A10_in_an_open_round_the_first_team_to_guess_moves_six) {
    Party *party = performing(OPEN_SNOWMAN, "");
    int team = team_of(performer_of(party));
    assert_string_equal(verdict_on(rival_of(party), "snowman"), "right");
    assert_refused(move(teammate_of(party), "guess", "'text':'snowman'"), "not_now");
    assert_int_equal(position_of(party, 1 - team), 6);
    assert_int_equal(position_of(party, team), 0);
    party_free(party);
}

TEST(A12_the_performer_reads_first_and_then_has_60_seconds) {
    Party *party = activity_party_with(OPEN_SNOWMAN, "");
    Phone *teammate = teammate_of(party);
    assert_string_equal(secret_term(party), "snowman");
    assert_null(seen(teammate, "game.secret"));
    assert_json(seen(teammate, "game.points"), "6");
    assert_json(seen(teammate, "game.open"), "true");
    assert_refused(move(teammate, "guess", "'text':'snowman'"), "not_now");
    assert_refused(move(teammate, "begin", ""), "not_your_turn");
    party_wait(party, 100000);
    assert_ok(move(performer_of(party), "begin", ""));
    party_wait(party, 59999);
    assert_json(seen(teammate, "game.phase"), "'perform'");
    party_wait(party, 1);
    assert_json(seen(teammate, "game.phase"), "'result'");
    party_free(party);
}

TEST(A16_without_a_guess_nobody_moves_and_the_next_player_performs) {
    Party *party = performing(SNOWMAN, "");
    Phone *first = performer_of(party);
    Phone *second = teammate_of(party);
    party_wait(party, 60000);
    assert_json(seen(second, "game.result.term"), "'snowman'");
    assert_json(seen(second, "game.result.team"), "null");
    assert_ok(move(first, "next", ""));
    play_turn(party, NONE);
    assert_int_equal(position_of(party, 0) + position_of(party, 1), 0);
    assert_ptr_equal(performer_of(party), second);
    play_turn(party, team_of(second));
    play_turn(party, NONE);
    assert_ptr_equal(performer_of(party), first);
    party_free(party);
}

TEST(one_swap_a_turn_keeps_the_mode_and_the_value) {
    Party *party = activity_party(4, "");
    assert_refused(move(performer_of(party), "swap", ""), "no_swap");
    party_free(party);

    party = activity_party(4, "'swap':true");
    Phone *performer = performer_of(party);
    const char *term = secret_term(party);
    int points = seen_int(performer, "game.points");
    assert_ok(move(performer, "swap", ""));
    assert_string_not_equal(secret_term(party), term);
    assert_int_equal(seen_int(performer, "game.points"), points);
    assert_json(seen(performer, "game.mode"), "'draw'");
    assert_refused(move(performer, "swap", ""), "no_swap");
    party_free(party);
}

TEST(in_an_open_round_rivals_read_a_close_guess_only_with_the_result) {
    Party *party = performing(OPEN_SNOWMAN, "");
    Phone *tv = party_add_phone(party);
    assert_string_equal(verdict_on(teammate_of(party), "igloo"), "wrong");
    assert_string_equal(verdict_on(teammate_of(party), "snowmann"), "close");
    assert_int_equal(seen_size(performer_of(party), "game.guesses"), 2);
    assert_int_equal(seen_size(teammate_of(party), "game.guesses"), 2);
    assert_int_equal(seen_size(rival_of(party), "game.guesses"), 1);
    assert_int_equal(seen_size(tv, "game.guesses"), 1);
    assert_ok(move(performer_of(party), "give_up", ""));
    assert_json(seen(rival_of(party), "game.guesses.1.text"), "'snowmann'");
    assert_json(seen(tv, "game.guesses.1.verdict"), "'close'");
    party_free(party);
}

TEST(the_performer_learns_whether_a_close_guess_means_the_whole_term) {
    Party *party = performing(SNOWMAN, "");
    const char *guesses[] = {"snow", "man", "snowmn", "sonwman", "big snowman"};
    for (int i = 0; i < 5; i++) {
        assert_string_equal(verdict_on(teammate_of(party), guesses[i]), "close");
        assert_json(seen(performer_of(party), "game.guesses.%d.whole", i),
                    i < 2 ? "false" : "true");
        assert_null(seen(teammate_of(party), "game.guesses.%d.whole", i));
    }
    party_free(party);
}

TEST(a_flood_of_wrong_guesses_pushes_no_close_one_out) {
    Party *party = performing(SNOWMAN, "'seconds':600");
    verdict_on(teammate_of(party), "snowmn");
    for (int i = 1; i <= MAX_KEPT_LINES; i++) {
        assert_ok(move(teammate_of(party), "guess", "'text':'guess %d'", i));
        party_wait(party, 100);
    }
    party_crash(party);
    const Phone *performer = performer_of(party);
    assert_int_equal(seen_size(performer, "game.guesses"), MAX_KEPT_LINES);
    assert_json(seen(performer, "game.guesses.0.text"), "'snowmn'");
    assert_json(seen(performer, "game.guesses.0.whole"), "true");
    assert_json(seen(performer, "game.guesses.1.text"), "'guess 2'");
    assert_int_equal(seen_int(performer, "game.guesses.1.index"), 2);
    party_free(party);
}

TEST(the_longest_clues_make_way_oldest_first) {
    Party *party = performing(SNOWMAN, "'modes':['describe']");
    for (int i = 0; i < 30; i++) {
        assert_ok(move(performer_of(party), "clue", "'text':'%0*d'", MAX_CLUE_LENGTH, i));
    }
    assert_int_equal(seen_size(teammate_of(party), "game.clues"), 25);
    assert_int_equal(seen_int(teammate_of(party), "game.clues.0.index"), 5);
    assert_string_equal(seen_text(teammate_of(party), "game.clues.24.text") + 157, "029");
    party_free(party);
}

TEST(one_team_alone_has_no_open_round) {
    Party *party = party_new("activity", 2, 1);
    Phone *host = party_host(party);
    assert_ok(set_terms(host, OPEN_SNOWMAN));
    assert_ok(command(host, "configure", "'settings':{'together':true,'deck':'own'}"));
    assert_ok(command(host, "start", ""));
    assert_json(seen(host, "game.points"), "6");
    assert_json(seen(host, "game.open"), "false");
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(A6_teammates_guess_freely_and_a_right_one_moves_the_piece),
        cmocka_unit_test(A7_a_drawer_has_ink_and_the_signal_but_no_words),
        cmocka_unit_test(A8_a_clue_may_not_hold_the_term_its_parts_or_their_forms),
        cmocka_unit_test(A9_an_actor_has_the_puppet_but_no_words_or_ink),
        cmocka_unit_test(A10_in_an_open_round_the_first_team_to_guess_moves_six),
        cmocka_unit_test(A12_the_performer_reads_first_and_then_has_60_seconds),
        cmocka_unit_test(A16_without_a_guess_nobody_moves_and_the_next_player_performs),
        cmocka_unit_test(one_swap_a_turn_keeps_the_mode_and_the_value),
        cmocka_unit_test(in_an_open_round_rivals_read_a_close_guess_only_with_the_result),
        cmocka_unit_test(the_performer_learns_whether_a_close_guess_means_the_whole_term),
        cmocka_unit_test(a_flood_of_wrong_guesses_pushes_no_close_one_out),
        cmocka_unit_test(the_longest_clues_make_way_oldest_first),
        cmocka_unit_test(one_team_alone_has_no_open_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
