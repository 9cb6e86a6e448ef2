// Players of several languages at one table.
#include "base/json.h"
#include "games/wood/pictures.h"
#include "support/activity_play.h"
#include "support/leglos_play.h"
#include "words/table_judge.h"

static void speak(Phone *phone, const char *code) {
    assert_ok(
        command(phone, "cards", "'seat':%d,'language':'%s'", seen_int(phone, "room.mine.0"), code));
}

// A game in an English room, of a list that has just "candle", with a German performer.
static Party *candle_party(const char *mode) {
    Party *party = party_new("activity", 4, 1);
    Phone *host = party_host(party);
    assert_ok(set_terms(host, "candle\n"));
    assert_ok(command(host, "configure", "'settings':{'deck':'own','modes':['%s']}", mode));
    assert_ok(command(host, "options", "'one_language':false"));
    assert_ok(command(host, "start", ""));
    speak(performer_of(party), "de");
    return party;
}

static const char *verdict_on(Party *party, const char *guess) {
    return as_text(at(move(teammate_of(party), "guess", "'text':'%s'", guess), "verdict"));
}

static bool has_one_language(Party *party) {
    return json_is_true(seen(party_host(party), "room.options.one_language"));
}

TEST(a_seat_has_its_own_language_or_else_the_rooms_and_keeps_it) {
    Party *party = party_new("activity", 2, 1);
    Phone *host = party_host(party);
    Phone *guest = &party->phones[1];
    assert_refused(command(guest, "sit", "'name':'Ida','language':'xx'"), "bad_field");
    assert_refused(command(guest, "cards", "'seat':1"), "bad_field");
    assert_refused(command(guest, "cards", "'seat':0,'language':'de'"), "not_your_seat");
    assert_ok(command(guest, "sit", "'name':'Ida','language':'en'"));
    assert_ok(command(guest, "cards", "'seat':1,'cards':'easy'"));
    speak(guest, "en");
    assert_ok(command(host, "options", "'language':'de'"));
    party_crash(party);
    assert_string_equal(seen_text(host, "room.seats.0.language"), "de");
    assert_string_equal(seen_text(host, "room.seats.1.language"), "en");
    assert_string_equal(seen_text(host, "room.seats.1.cards"), "easy");
    assert_string_equal(seen_text(host, "room.seats.2.language"), "en");
    party_free(party);
}

TEST(T2_the_card_is_in_the_performers_language_and_a_guess_counts_in_any) {
    static const char *const GUESSES[] = {"candle", "die Kerze"};
    for (int i = 0; i < 2; i++) {
        Party *party = candle_party("draw");
        assert_string_equal(secret_term(party), "Kerze");
        assert_ok(move(performer_of(party), "begin", ""));
        assert_null(seen(teammate_of(party), "game.result"));
        assert_string_equal(verdict_on(party, "Kertze"), "close");
        assert_string_equal(verdict_on(party, GUESSES[i]), "right");
        assert_string_equal(seen_text(rival_of(party), "game.result.term"), "candle");
        assert_string_equal(seen_text(rival_of(party), "game.result.terms.de"), "Kerze");
        assert_string_equal(seen_text(rival_of(party), "game.result.terms.en"), "candle");
        party_free(party);
    }
}

TEST(T2_a_clue_may_not_give_the_term_away_in_any_language) {
    Party *party = candle_party("describe");
    Phone *performer = performer_of(party);
    assert_ok(move(performer, "begin", ""));
    assert_refused(move(performer, "clue", "'text':'zwei Kerzen'"), "forbidden_word");
    assert_refused(move(performer, "clue", "'text':'das ist eine candle'"), "forbidden_word");
    assert_ok(move(performer, "clue", "'text':'sie brennt'"));
    party_free(party);
}

TEST(T2_an_everyday_word_that_spells_the_term_in_another_language_is_only_doubtful) {
    const Language *english = language_find("en");
    Languages table = languages_of_one(english);
    languages_add(&table, language_find("de"));
    Term skirt = {.text = "skirt"};
    assert_int_equal(table_judge_clue(&table, english, skirt, "a rock star").verdict,
                     CLUE_DOUBTFUL);
    Term star = {.text = "rock star"};
    assert_int_equal(table_judge_clue(&table, english, star, "the Rockstar").verdict,
                     CLUE_FORBIDDEN);
}

TEST(T3_with_one_language_only_the_rooms_counts_and_ones_own_is_the_hint) {
    Party *party = candle_party("draw");
    assert_ok(command(party_host(party), "options", "'one_language':true"));
    assert_string_equal(secret_term(party), "candle");
    assert_string_equal(seen_text(performer_of(party), "game.secret.hint"), "Kerze");
    assert_ok(move(performer_of(party), "begin", ""));
    assert_string_equal(verdict_on(party, "Kerze"), "wrong");
    assert_string_equal(verdict_on(party, "candle"), "right");
    assert_string_equal(seen_text(rival_of(party), "game.result.terms.de"), "Kerze");
    party_free(party);
}

TEST(T3_a_seated_class_or_a_game_of_own_terms_starts_with_one_language) {
    Party *party = party_new("activity", 1, 1);
    Phone *host = party_host(party);
    assert_false(has_one_language(party));
    assert_ok(command(host, "configure", "'settings':{'deck':'own'}"));
    assert_true(has_one_language(party));
    assert_ok(command(host, "configure", "'settings':{'deck':'mixed'}"));
    assert_false(has_one_language(party));

    assert_ok(command(host, "sit", "'name':'Ada','pupil':true"));
    assert_true(has_one_language(party));
    assert_ok(command(host, "options", "'one_language':false"));
    assert_ok(command(host, "sit", "'name':'Ben','pupil':true"));
    assert_false(has_one_language(party));
    party_free(party);
}

// Returns how many of a German room's first terms English lacks.
static int count_german_terms(const char *guest_language) {
    Party *party = party_new("activity", 4, 1);
    Phone *host = party_host(party);
    assert_ok(command(host, "options", "'language':'de'"));
    speak(&party->phones[1], guest_language);
    assert_ok(command(host, "configure", "'settings':{'modes':['describe']}"));
    assert_ok(command(host, "start", ""));
    int count = 0;
    for (int turn = 0; turn < 30; turn++) {
        play_turn(party, NONE);
        const char *term = seen_text(host, "game.last_turn.terms.de");
        count += !deck_term_for(language_find("en"), deck_concept_of(language_find("de"), term));
    }
    party_free(party);
    return count;
}

TEST(T1_a_languages_own_terms_are_dealt_only_if_the_whole_table_shares_it) {
    assert_true(count_german_terms("de") > 0);
    assert_int_equal(count_german_terms("en"), 0);
}

TEST(T1_tiles_are_in_the_language_of_the_devices_first_seat) {
    Party *party = party_new("leglos", 3, 1);
    Phone *host = party_host(party);
    Phone *guest = &party->phones[1];
    speak(guest, "de");
    assert_ok(command(guest, "sit", "'name':'Ida','language':'en'"));
    assert_ok(command(host, "start", ""));
    const char *picture = seen_text(host, "game.board.0.picture");
    assert_string_equal(seen_text(host, "game.board.0.label"), picture_label(picture, "en"));
    assert_string_equal(seen_text(guest, "game.board.0.label"), picture_label(picture, "de"));

    assert_ok(command(host, "options", "'one_language':true"));
    assert_string_equal(seen_text(guest, "game.board.0.label"), picture_label(picture, "en"));
    assert_string_equal(seen_text(guest, "game.board.0.hint"), picture_label(picture, "de"));
    assert_null(seen(host, "game.board.0.hint"));
    party_free(party);
}

TEST(T4_a_computer_leaves_describe_out_for_a_teammate_of_another_language) {
    Party *party = party_new("activity", 1, 1);
    Phone *host = party_host(party);
    speak(host, "de");
    assert_ok(command(host, "configure", "'settings':{'together':true,'modes':['describe']}"));
    assert_ok(command(host, "add_computer", ""));
    assert_refused(command(host, "start", ""), "no_miming");
    assert_ok(command(host, "configure", "'settings':{'modes':['draw','describe','act']}"));
    assert_ok(command(host, "start", ""));
    for (int space = 3; space < seen_size(host, "game.track") - 1; space++) {
        assert_string_equal(seen_text(host, "game.track.%d", space), "draw");
    }
    party_free(party);
}

// Ends the game, and checks that seat's award and the first picture.
static void assert_remembered_in_german(Party *party, int seat, const char *term) {
    Phone *host = party_host(party);
    assert_ok(command(host, "end", ""));
    party_crash(party);
    assert_string_equal(seen_text(host, "game.awards.%d.terms.de", seat), term);
    phone_send(host, "{'type':'get_picture','index':0}");
    assert_string_equal(as_text(at(phone_last(host, "picture"), "picture.terms.de")), term);
    party_free(party);
}

TEST(a_drawing_and_its_award_have_the_term_in_each_language) {
    Party *party = candle_party("draw");
    Phone *performer = performer_of(party);
    assert_ok(move(performer, "begin", ""));
    send_ink(performer, "'stroke':0,'points':[1,1,9,9]");
    assert_string_equal(verdict_on(party, "candle"), "right");
    assert_remembered_in_german(party, seen_int(performer, "room.mine.0"), "Kerze");
}

TEST(a_stick_picture_and_its_award_have_the_label_in_each_language) {
    Party *party = leglos_building(3, "");
    speak(&party->phones[1], "de");
    const char *tile =
        seen_text(party_host(party), "game.board.%d.picture", secret_number(party) - 1);
    const char *label = picture_label(tile, "de");
    solve(party, "1");
    assert_remembered_in_german(party, 1, label);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seat_has_its_own_language_or_else_the_rooms_and_keeps_it),
        cmocka_unit_test(T2_the_card_is_in_the_performers_language_and_a_guess_counts_in_any),
        cmocka_unit_test(T2_a_clue_may_not_give_the_term_away_in_any_language),
        cmocka_unit_test(
            T2_an_everyday_word_that_spells_the_term_in_another_language_is_only_doubtful),
        cmocka_unit_test(T3_with_one_language_only_the_rooms_counts_and_ones_own_is_the_hint),
        cmocka_unit_test(T3_a_seated_class_or_a_game_of_own_terms_starts_with_one_language),
        cmocka_unit_test(T1_a_languages_own_terms_are_dealt_only_if_the_whole_table_shares_it),
        cmocka_unit_test(T1_tiles_are_in_the_language_of_the_devices_first_seat),
        cmocka_unit_test(T4_a_computer_leaves_describe_out_for_a_teammate_of_another_language),
        cmocka_unit_test(a_drawing_and_its_award_have_the_term_in_each_language),
        cmocka_unit_test(a_stick_picture_and_its_award_have_the_label_in_each_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
