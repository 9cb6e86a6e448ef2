// The computer's clues, and its guesses from a person's.
#include "games/activity/computer/clues.h"

#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "games/activity/computer/lexicon.h"
#include "support/check.h"
#include "words/family_filter.h"
#include "words/judge.h"

static const char *const CODES[] = {"en", "de"};

// Prints what is wrong, so that one run lists every fault.
typedef bool TermCheck(const Language *language, const char *term);

static int count_failures(TermCheck *passes) {
    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(CODES); i++) {
        const Language *language = language_find(CODES[i]);
        assert_true(clues_term_count(language) >= 210);
        for (int index = 0; index < clues_term_count(language); index++) {
            failures += !passes(language, clues_term_at(language, index));
        }
    }
    return failures;
}

static bool is_one_describe_term(const Language *language, const char *term) {
    int rows = 0;
    for (int index = 0; index < clues_term_count(language); index++) {
        rows += text_equal(clues_term_at(language, index), term);
    }
    for (int card = 0; card < deck_size(language) && rows == 1; card++) {
        if (text_equal(deck_term(language, card, MODE_DESCRIBE).text, term)) {
            return true;
        }
    }
    print_error("\"%s\" is listed twice, or is no Describe term\n", term);
    return false;
}

TEST(computers_know_210_describe_terms_of_each_deck) {
    assert_int_equal(count_failures(is_one_describe_term), 0);
}

static bool has_fair_clues(const Language *language, const char *term) {
    bool are_fair = true;
    for (int number = 0; number < CLUES_PER_TERM; number++) {
        const char *clue = clues_for(language, term, number);
        assert_in_range(text_length(clue), 1, MAX_CLUE_LENGTH - 1);
        Languages table = languages_of_one(language);
        ClueRuling ruling = judge_clue(language, term, clue);
        if (ruling.verdict != CLUE_ALLOWED || text_is_rude(&table, clue)) {
            print_error("%s: \"%s\" is rude, or gives away \"%s\"\n", term, clue, ruling.word);
            are_fair = false;
        }
    }
    return are_fair;
}

TEST(A8_every_clue_passes_the_referee_and_the_family_filter) {
    assert_int_equal(count_failures(has_fair_clues), 0);
}

TEST(there_is_no_clue_past_the_last_or_for_an_unknown_term) {
    const Language *english = language_find("en");
    assert_null(clues_for(english, "honey", CLUES_PER_TERM));
    assert_null(clues_for(english, "honey", -1));
    assert_null(clues_for(english, "Honig", 0));
}

static Hunch best_hunch(const Language *language, const char *text) {
    Hunch hunches[HUNCHES];
    clues_rank(language, text, hunches);
    return hunches[0];
}

static bool is_guessed_from_own_clues(const Language *language, const char *term) {
    Buffer text = {0};
    for (int number = 0; number < CLUES_PER_TERM; number++) {
        buffer_format(&text, "%s ", clues_for(language, term, number));
    }
    Hunch best = best_hunch(language, text.data);
    buffer_free(&text);
    if (!text_equal(best.term, term)) {
        print_error("The clues for \"%s\" point to \"%s\"\n", term, best.term);
    }
    return text_equal(best.term, term);
}

TEST(a_terms_own_clues_nearly_always_rank_it_first) {
    assert_in_range(count_failures(is_guessed_from_own_clues), 0, 4);
}

TEST(forms_synonyms_compounds_and_slips_are_understood) {
    const char *const cases[][3] = {
        {"en", "BEES!", "honey"},         {"en", "eucaliptus", "koala"},
        {"en", "beekeeper", "honey"},     {"en", "burglars", "police officer"},
        {"de", "geheult", "Wolf"},        {"de", "man zündet etwas an", "Streichholz"},
        {"de", "Kamelkarawane", "Wüste"}, {"de", "Stoßzahn", "Mammut"},
        {"de", "stosszaehne", "Mammut"},  {"de", "Vampiere", "Knoblauch"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Hunch best = best_hunch(language_find(cases[i][0]), cases[i][1]);
        assert_string_equal(best.term, cases[i][2]);
        assert_true(best.chance > 0.1F);
    }
}

static void assert_best_hunches(const char *const cases[][3], size_t count) {
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(best_hunch(language_find(cases[i][0]), cases[i][1]).term, cases[i][2]);
    }
}

TEST(words_may_be_spelt_as_they_sound) {
    const char *const cases[][3] = {
        {"en", "looks at my teef", "dentist"},
        {"en", "where i go to lern", "school"},
        {"en", "beez maik it", "honey"},
        {"en", "it flys a plain", "pilot"},
        {"de", "da sind fiele tire", "Zoo"},
        {"de", "machen binen", "Honig"},
        {"de", "man brauchd es zum zene puzen", "Zahnpasta"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Hunch hunches[HUNCHES];
        clues_rank(language_find(cases[i][0]), cases[i][1], hunches);
        assert_true(text_equal(hunches[0].term, cases[i][2]) ||
                    text_equal(hunches[1].term, cases[i][2]));
    }
}

TEST(not_and_opposite_turn_the_next_word_round) {
    const char *const cases[][3] = {
        {"en", "opposite of summer", "winter"},   {"en", "it isn't day", "night"},
        {"en", "not my sister", "brother"},       {"en", "a season, not cold", "summer"},
        {"en", "a season, not hot", "winter"},    {"en", "no. a cold season", "winter"},
        {"de", "Gegenteil von Sommer", "Winter"}, {"de", "nicht Opa", "Oma"},
    };
    assert_best_hunches(cases, COUNT_OF(cases));
}

TEST(words_that_only_the_dictionary_has_are_understood) {
    const char *const cases[][3] = {
        {"en", "physicians", "doctor"},  {"en", "aviator", "pilot"},
        {"en", "metropolis", "city"},    {"de", "Mobiltelefon", "Handy"},
        {"de", "Spital", "Krankenhaus"},
    };
    assert_best_hunches(cases, COUNT_OF(cases));
}

TEST(a_term_that_the_clue_names_is_ruled_out) {
    Hunch hunches[HUNCHES];
    clues_rank(language_find("en"), "a big wild cat, but no tiger", hunches);
    assert_string_equal(hunches[0].term, "cheetah");
    for (int i = 0; i < HUNCHES; i++) {
        assert_string_not_equal(hunches[i].term, "tiger");
    }
}

TEST(a_text_that_points_nowhere_gives_no_term_a_chance) {
    const char *const texts[] = {"", "   ", "it is the", "qqqqzzzz", "?!"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Hunch best = best_hunch(language_find("en"), texts[i]);
        assert_non_null(best.term);
        assert_true(best.chance == 0);
    }
}

TEST(chances_are_shares_and_the_likeliest_come_first) {
    Hunch hunches[HUNCHES];
    clues_rank(language_find("en"), "an animal", hunches);
    float total = hunches[0].chance;
    for (int i = 1; i < HUNCHES; i++) {
        assert_true(hunches[i].chance > 0 && hunches[i].chance <= hunches[i - 1].chance);
        total += hunches[i].chance;
    }
    assert_true(total < 1);
}

TEST(the_last_of_many_clues_still_counts) {
    Buffer text = {0};
    for (int i = 0; i < 500; i++) {
        buffer_format(&text, "hmmmm. ");
    }
    buffer_format(&text, "eucalyptus");
    assert_string_equal(best_hunch(language_find("en"), text.data).term, "koala");
    buffer_free(&text);
}

int main(void) {
    lexicon_provide(asset_find(&MODEL_ASSETS, "lexicon.txt")->plain);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(computers_know_210_describe_terms_of_each_deck),
        cmocka_unit_test(A8_every_clue_passes_the_referee_and_the_family_filter),
        cmocka_unit_test(there_is_no_clue_past_the_last_or_for_an_unknown_term),
        cmocka_unit_test(a_terms_own_clues_nearly_always_rank_it_first),
        cmocka_unit_test(forms_synonyms_compounds_and_slips_are_understood),
        cmocka_unit_test(words_may_be_spelt_as_they_sound),
        cmocka_unit_test(not_and_opposite_turn_the_next_word_round),
        cmocka_unit_test(words_that_only_the_dictionary_has_are_understood),
        cmocka_unit_test(a_term_that_the_clue_names_is_ruled_out),
        cmocka_unit_test(a_text_that_points_nowhere_gives_no_term_a_chance),
        cmocka_unit_test(chances_are_shares_and_the_likeliest_come_first),
        cmocka_unit_test(the_last_of_many_clues_still_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
