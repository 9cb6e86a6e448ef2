// Rule A18: who may correct a result in either game, until when, and what follows from it.
#include "base/json.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"

static const char SNOWMAN[] = "term,points\nsnowman,4\n";
static const char OPEN_SNOWMAN[] = "term,points\nsnowman,6\n";

// A guest performs, for team 1.
static Party *performing(const char *list, const char *settings) {
    Party *party = activity_party_with(list, settings);
    if (team_of(performer_of(party)) == 0) {
        play_turn(party, NONE);
    }
    assert_ok(move(performer_of(party), "begin", ""));
    return party;
}

static const json_t *newest_picture(Phone *phone) {
    phone_send(phone, "{'type':'get_picture','index':%d}", seen_int(phone, "room.gallery") - 1);
    return at(phone_last(phone, "picture"), "picture");
}

TEST(A18_the_performer_corrects_until_the_next_turn_is_dealt_and_all_see_it) {
    Party *party = performing(SNOWMAN, "");
    Phone *performer = performer_of(party);
    Phone *tv = &party->phones[2];
    party_wait(party, 60000);
    assert_json(seen(tv, "game.result.corrected"), "false");
    assert_refused(move(teammate_of(party), "award", "'team':1"), "not_your_turn");
    assert_refused(move(performer, "award", "'team':0"), "not_a_guesser");
    assert_ok(move(performer, "award", "'team':1"));
    assert_ok(move(performer, "award", "'team':1"));
    assert_int_equal(position_of(party, 1), 4);
    party_crash(party);
    assert_json(seen(tv, "game.result.corrected"), "true");
    party_wait(party, RESUME_COUNTDOWN_MS);

    int prompt = seen_int(performer, "game.prompt");
    assert_ok(move(performer, "next", ""));
    assert_json(seen(tv, "game.last_turn.corrected"), "true");
    assert_null(seen(performer, "game.may.award"));
    assert_refused(move(performer, "award", "'team':null,'prompt':%d", prompt), "old_prompt");
    assert_refused(move(performer, "award", "'team':null"), "not_your_turn");
    party_free(party);
}

TEST(A18_a_confirmation_that_comes_after_the_typed_guess_changes_nothing) {
    Party *party = performing(SNOWMAN, "");
    assert_ok(move(teammate_of(party), "guess", "'text':'snowman'"));
    assert_ok(move(performer_of(party), "award", "'team':1"));
    assert_json(seen(party_host(party), "game.result.seat"), "3");
    assert_json(seen(party_host(party), "game.result.corrected"), "false");
    assert_ok(move(performer_of(party), "award", "'team':null"));
    party_free(party);
}

TEST(A18_only_the_host_takes_away_what_a_rival_typed) {
    Party *party = performing(OPEN_SNOWMAN, "");
    Phone *performer = performer_of(party);
    assert_ok(move(&party->phones[2], "guess", "'text':'snowman'"));
    assert_null(seen(performer, "game.may.award"));
    assert_refused(move(performer, "award", "'team':1"), "host_only");
    assert_refused(move(performer, "award", "'team':null"), "host_only");
    assert_ok(move(party_host(party), "award", "'team':null"));
    assert_int_equal(position_of(party, 0), 0);
    assert_ok(move(party_host(party), "award", "'team':0"));
    assert_refused(move(performer, "award", "'team':1"), "host_only");
    party_free(party);
}

TEST(A18_the_host_corrects_until_the_next_timer_starts) {
    Party *party = performing(OPEN_SNOWMAN, "'modes':['draw']");
    Phone *host = party_host(party);
    Phone *performer = performer_of(party);
    int turn = seen_int(host, "game.turn");
    send_ink(performer, "'stroke':0,'points':[1,2]");
    assert_ok(move(performer, "award", "'team':1"));
    assert_ok(move(performer, "next", ""));
    party_crash(party);
    party_wait(party, RESUME_COUNTDOWN_MS);

    assert_ok(move(host, "award", "'team':0,'guesser':2,'turn':%d", turn));
    assert_int_equal(position_of(party, 0), 6);
    assert_int_equal(position_of(party, 1), 0);
    assert_json(seen(performer, "game.last_turn.team"), "0");
    assert_json(seen(host, "room.gallery"), "1");
    assert_json(at(newest_picture(host), "guessers"), "['Player 3']");
    assert_json(at(phone_last(host, "picture"), "ink.0.points"), "[1,2]");

    assert_ok(move(performer_of(party), "begin", ""));
    assert_null(seen(host, "game.last_turn"));
    assert_refused(move(host, "award", "'team':1,'turn':%d", turn), "old_prompt");
    party_free(party);
}

TEST(A18_the_recap_follows_a_late_correction) {
    Party *party = activity_party(4, "");
    Phone *host = party_host(party);
    assert_refused(move(host, "award", "'team':null"), "not_now");
    play_turn(party, team_of(performer_of(party)));
    assert_ok(move(host, "award", "'team':null"));
    assert_ok(command(host, "end", ""));
    assert_json(seen(host, "game.words.0.guessed"), "false");
    party_free(party);
}

TEST(A18_a_late_correction_changes_the_symbol_of_the_team_on_turn_or_wins_the_game) {
    Party *party = activity_party_with(OPEN_SNOWMAN, "'short_track':true");
    Phone *host = party_host(party);
    for (int position = 6; position < 25; position += 6) {
        play_turn(party, NONE);
        play_turn(party, NONE);
        if (seen_int(host, "game.team") != 0) {
            play_turn(party, NONE);
        }
        assert_ok(move(host, "award", "'team':0"));
        assert_string_equal(seen_text(host, "game.mode"),
                            seen_text(host, "game.track.%d", position));
    }
    play_turn(party, NONE);
    assert_ok(move(host, "award", "'team':0"));
    assert_json(seen(host, "game.winners"), "[0]");
    assert_json(seen(host, "room.phase"), "'over'");
    party_free(party);
}

TEST(A18_only_the_host_takes_away_a_tapped_guess) {
    Party *party = leglos_building(4, "'first_artist':1");
    Phone *artist = artist_of(party);
    assert_ok(move(&party->phones[2], "guess", "'number':%d", secret_number(party)));
    assert_ok(move(artist, "award", "'seats':[3]"));
    party_crash(party);
    party_wait(party, RESUME_COUNTDOWN_MS);
    assert_refused(move(artist, "correct", "'attempt':0,'seats':[3]"), "host_only");
    assert_json(seen(&party->phones[3], "game.attempts.0.corrected"), "false");
    assert_ok(move(artist, "correct", "'attempt':0,'seats':[2]"));
    assert_json(seen(&party->phones[3], "game.attempts.0.corrected"), "true");
    assert_ok(move(party_host(party), "correct", "'attempt':0,'seats':[]"));
    party_free(party);
}

TEST(A18_the_host_corrects_a_round_until_the_next_timer_is_turned) {
    Party *party = leglos_building(3, "'first_artist':1");
    Phone *host = party_host(party);
    solve(party, "0,2");
    run_out_round(party);
    assert_ok(move(artist_of(party), "next", ""));
    party_crash(party);
    party_wait(party, RESUME_COUNTDOWN_MS);
    assert_refused(move(artist_of(party), "correct", "'attempt':0,'seats':[2]"), "not_your_turn");
    assert_refused(move(host, "correct", "'attempt':0,'seats':[1]"), "not_a_guesser");

    assert_ok(move(host, "correct", "'attempt':0,'seats':[2]"));
    assert_json(seen(artist_of(party), "game.last_round.attempts.0.corrected"), "true");
    assert_json(seen(host, "game.players.0.score"), "0");
    assert_json(seen(host, "game.players.1.score"), "1");
    assert_json(seen(host, "game.players.2.score"), "1");
    assert_json(seen(host, "room.gallery"), "1");
    assert_json(at(newest_picture(host), "guessers"), "['Player 3']");

    assert_ok(move(artist_of(party), "begin", ""));
    assert_null(seen(host, "game.last_round"));
    assert_refused(move(host, "correct", "'attempt':0,'seats':[]"), "not_now");
    party_free(party);
}

TEST(calls_stay_with_the_last_picture_until_new_wood_comes_and_on_the_tally) {
    Party *party = leglos_building(5, "");
    Phone *artist = artist_of(party);
    assert_ok(move(artist, "miss", "'guesser':1"));
    assert_json(seen(artist, "game.calls.attempt"), "null");
    assert_json(seen(artist, "game.calls.guessers.0.standing"), "'denied'");
    assert_ok(move(&party->phones[2], "guess", "'number':%d", secret_number(party)));
    assert_ok(move(artist, "award", "'seats':[3]"));
    const char *calls = "{'attempt':0,'guessers':[{'seat':1,'standing':'closed'},"
                        "{'seat':2,'standing':'tapped'},{'seat':3,'standing':'right'},"
                        "{'seat':4,'standing':'in'}]}";
    assert_json(seen(artist, "game.calls"), calls);
    run_out_round(party);
    assert_json(seen(artist, "game.calls"), calls);
    party_free(party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(A18_the_performer_corrects_until_the_next_turn_is_dealt_and_all_see_it),
        cmocka_unit_test(A18_a_confirmation_that_comes_after_the_typed_guess_changes_nothing),
        cmocka_unit_test(A18_only_the_host_takes_away_what_a_rival_typed),
        cmocka_unit_test(A18_the_host_corrects_until_the_next_timer_starts),
        cmocka_unit_test(A18_the_recap_follows_a_late_correction),
        cmocka_unit_test(
            A18_a_late_correction_changes_the_symbol_of_the_team_on_turn_or_wins_the_game),
        cmocka_unit_test(A18_only_the_host_takes_away_a_tapped_guess),
        cmocka_unit_test(A18_the_host_corrects_a_round_until_the_next_timer_is_turned),
        cmocka_unit_test(calls_stay_with_the_last_picture_until_new_wood_comes_and_on_the_tally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
