// Runs every deck through the judge. tests/content/decks.test.js checks the files themselves.
#include "support/check.h"
#include "words/judge.h"
#include "words/language.h"
#include "words/languages.h"

typedef void TermCheck(const Language *language, const char *term, Entry entry);

static void check_deck(const Language *language, TermCheck *check) {
    assert_true(deck_size(language) > 0);
    for (int card = 0; card < deck_size(language); card++) {
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            const char *term = deck_term(language, card, mode).text;
            Key key = key_of(&language_grammar(language)->spellings, term);
            check(language, term, deck_entry(language, key.text));
        }
    }
}

static void check_all_decks(TermCheck *check) {
    Languages all = languages_installed();
    assert_true(all.count >= 2);
    for (int i = 0; i < all.count; i++) {
        check_deck(all.items[i], check);
    }
}

static void expect_guesses(const Language *language, const char *term, const char *list,
                           GuessVerdict least) {
    for (Key guess; next_item(&list, &guess);) {
        if (judge_guess(language, term, guess.text).verdict < least) {
            fail_msg("\"%s\" for \"%s\" is not %s", guess.text, term, GUESS_VERDICT_NAMES[least]);
        }
    }
}

static void expect_forbidden(const Language *language, const char *term, const char *list) {
    for (Key clue; next_item(&list, &clue);) {
        if (judge_clue(language, term, clue.text).verdict != CLUE_FORBIDDEN) {
            fail_msg("\"%s\" is not forbidden for \"%s\"", clue.text, term);
        }
    }
}

static void check_guesses(const Language *language, const char *term, Entry entry) {
    assert_true(entry.in_deck);
    expect_guesses(language, term, term, GUESS_RIGHT);
    expect_guesses(language, term, entry.answers, GUESS_RIGHT);
    expect_guesses(language, term, entry.parts, GUESS_CLOSE);
}

static void check_clues(const Language *language, const char *term, Entry entry) {
    expect_forbidden(language, term, term);
    expect_forbidden(language, term, entry.parts);
    const char *forms = entry.forms;
    for (Key form; next_item(&forms, &form);) {
        const Grammar *grammar = language_grammar(language);
        if (!set_has(grammar->function_words, key_of(&grammar->spellings, form.text).text)) {
            expect_forbidden(language, term, form.text);
        }
    }
}

TEST(every_term_and_answer_is_right_and_every_part_close) {
    check_all_decks(check_guesses);
}

TEST(A8_every_term_part_and_form_is_forbidden_as_a_clue) {
    check_all_decks(check_clues);
}

TEST(a_language_is_found_by_its_folder_and_kept) {
    assert_string_equal(language_code(language_find("de")), "de");
    assert_ptr_equal(language_find("de"), language_find("de"));
    assert_null(language_find("xx"));
    assert_null(language_find(""));
    assert_null(language_find("../languages/de"));
}

TEST(a_term_has_its_picture_and_its_topics) {
    const Language *english = language_find("en");
    assert_string_equal(deck_term(english, 6, MODE_DRAW).text, "bicycle");
    assert_string_equal(deck_picture(english, 6, MODE_DRAW), "bicycle");
    assert_string_equal(TOPIC_NAMES[7], "travel");
    assert_string_equal(TOPIC_NAMES[8], "sport");
    assert_int_equal(deck_topics(english, 6, MODE_DRAW), 1U << 7 | 1U << 8);

    assert_string_equal(deck_term(english, 10, MODE_DESCRIBE).text, "nickname");
    assert_null(deck_picture(english, 10, MODE_DESCRIBE));
    assert_int_equal(deck_topics(english, 10, MODE_DESCRIBE), 0);
}

TEST(an_own_term_has_the_picture_of_the_deck_term_that_reads_the_same) {
    const Language *english = language_find("en");
    const Language *german = language_find("de");
    assert_string_equal(deck_picture_of(english, "Fire Truck"), "fire-engine");
    assert_string_equal(deck_picture_of(english, "a frog"), "frog");
    assert_string_equal(deck_picture_of(german, "der Loewe"), "lion");
    assert_null(deck_picture_of(german, "frog"));
    assert_null(deck_picture_of(english, "frog legs"));
    assert_null(deck_picture_of(english, "Stone Age"));
    assert_null(deck_picture_of(english, ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_term_and_answer_is_right_and_every_part_close),
        cmocka_unit_test(A8_every_term_part_and_form_is_forbidden_as_a_clue),
        cmocka_unit_test(a_language_is_found_by_its_folder_and_kept),
        cmocka_unit_test(a_term_has_its_picture_and_its_topics),
        cmocka_unit_test(an_own_term_has_the_picture_of_the_deck_term_that_reads_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
