#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/tsv.h"
#include "support/check.h"
#include "words/judge.h"

enum {
    COLUMN_LANGUAGE,
    COLUMN_KIND,
    COLUMN_TERM,
    COLUMN_INPUT,
    COLUMN_EXPECTED,
    COLUMN_WHY,
};

static Tsv read_cases(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    Buffer text = {0};
    char chunk[4096];
    while (!feof(file) && !ferror(file)) {
        buffer_append(&text, chunk, fread(chunk, 1, sizeof chunk, file));
    }
    fclose(file);
    Tsv cases = tsv_parse(text.data);
    buffer_free(&text);
    return cases;
}

static const char *verdict_on(const Tsv *cases, size_t row) {
    const Language *language = language_find(tsv_cell(cases, row, COLUMN_LANGUAGE));
    const char *term = tsv_cell(cases, row, COLUMN_TERM);
    const char *input = tsv_cell(cases, row, COLUMN_INPUT);
    if (text_equal(tsv_cell(cases, row, COLUMN_KIND), "guess")) {
        return GUESS_VERDICT_NAMES[judge_guess(language, term, input).verdict];
    }
    return CLUE_VERDICT_NAMES[judge_clue(language, term, input).verdict];
}

// Innocent clues may draw a warning, but no more than one in five.
static void check_cases(const char *path) {
    Tsv cases = read_cases(path);
    assert_true(cases.rows > 0);
    size_t misses = 0;
    size_t innocent = 0;
    size_t warned = 0;
    for (size_t row = 0; row < cases.rows; row++) {
        const char *verdict = verdict_on(&cases, row);
        const char *expected = tsv_cell(&cases, row, COLUMN_EXPECTED);
        if (!strstr(expected, verdict)) {
            print_error("\"%s\" for \"%s\" is %s, not %s (%s)\n",
                        tsv_cell(&cases, row, COLUMN_INPUT), tsv_cell(&cases, row, COLUMN_TERM),
                        verdict, expected, tsv_cell(&cases, row, COLUMN_WHY));
            misses++;
        }
        if (text_equal(expected, "allowed|doubtful")) {
            innocent++;
            warned += text_equal(verdict, "doubtful");
        }
    }
    print_message("%zu of %zu cases; %zu of %zu innocent clues plainly allowed\n",
                  cases.rows - misses, cases.rows, innocent - warned, innocent);
    tsv_free(&cases);
    assert_int_equal(misses, 0);
    assert_true(5 * warned <= innocent);
}

TEST(A8_the_labelled_cases_get_their_verdicts) {
    check_cases(FIXTURES "/words/judging.tsv");
}

TEST(A8_so_do_cases_on_other_terms_and_on_own_ones) {
    check_cases(FIXTURES "/words/judging-more.tsv");
}

TEST(A8_and_sounds_typos_numbers_emoji_spellings_and_plurals) {
    check_cases(FIXTURES "/words/judging-kinds.tsv");
}

static void check_ruling(const char *code, const char *term, const char *clue, ClueVerdict verdict,
                         const char *word) {
    ClueRuling ruling = judge_clue(language_find(code), term, clue);
    assert_int_equal(ruling.verdict, verdict);
    assert_string_equal(ruling.word, word);
}

TEST(a_ruling_names_the_word_as_it_was_typed) {
    check_ruling("de", "Schneemann", "Drei weiße MÄNNER, rund!", CLUE_FORBIDDEN, "MÄNNER");
    check_ruling("en", "cat", "spelled C-A-T, see?", CLUE_FORBIDDEN, "C-A-T");
    check_ruling("en", "cat", "like a catfish", CLUE_DOUBTFUL, "catfish");
    check_ruling("en", "cat", "my c4t purrs", CLUE_DOUBTFUL, "c4t");
    check_ruling("en", "nose", "this 👃🏿 one", CLUE_FORBIDDEN, "👃🏿");
    check_ruling("en", "cat", "it purrs", CLUE_ALLOWED, "");
}

TEST(a_forbidden_word_counts_before_a_doubtful_one) {
    check_ruling("en", "cat", "a catfish fears cats", CLUE_FORBIDDEN, "cats");
}

static void check_parts(const char *code, const char *term, const char *expected) {
    json_t *parts = judge_forbidden_parts(language_find(code), term);
    assert_json(parts, expected);
    json_decref(parts);
}

TEST(the_card_lists_a_deck_terms_parts) {
    check_parts("en", "snowman", "['snow', 'man']");
    check_parts("de", "der schneemann", "['Schnee', 'Mann']");
    check_parts("en", "cat", "[]");
}

TEST(the_card_lists_an_own_terms_words_and_pieces) {
    check_parts("en", "the dog in the attic", "['dog', 'attic']");
    check_parts("en", "moonlight", "['moon', 'light']");
    check_parts("de", "Hörgerät", "['Hör', 'gerät']");
    check_parts("de", "Sonnenmütze", "['Sonne', 'mütze']");
    check_parts("en", "harbour wall (by the sea)", "['harbour', 'wall']");
    check_parts("en", "carpet", "[]");
    check_parts("en", "tapered", "[]");
}

TEST(a_lists_answers_are_right_guesses_and_forbidden_clues) {
    const Language *english = language_find("en");
    const char *answers = "settee|day bed";
    assert_int_equal(judge_guess_with(english, "divan", answers, "Settees").verdict, GUESS_RIGHT);
    assert_int_equal(judge_guess_with(english, "divan", answers, "setee").verdict, GUESS_CLOSE);
    assert_int_equal(judge_guess_with(english, "divan", answers, "chair").verdict, GUESS_WRONG);
    assert_int_equal(judge_clue_with(english, "divan", answers, "a settee").verdict,
                     CLUE_FORBIDDEN);
    assert_int_equal(judge_clue_with(english, "divan", answers, "a day bed").verdict,
                     CLUE_FORBIDDEN);
    assert_int_equal(judge_clue_with(english, "divan", answers, "a low bed").verdict, CLUE_ALLOWED);
    json_t *parts = judge_forbidden_parts_with(english, "divan", answers);
    assert_json(parts, "['settee', 'day bed']");
    json_decref(parts);
}

TEST(bytes_that_are_not_utf8_count_as_spaces) {
    const Language *english = language_find("en");
    const char *guess = "\xFF"
                        "cat\xC3";
    assert_int_equal(judge_guess(english, "cat", guess).verdict, GUESS_RIGHT);
    check_ruling("en", "cat",
                 "my\xE2"
                 "cat",
                 CLUE_FORBIDDEN, "cat");
}

TEST(a_clue_too_long_to_read_is_never_plainly_allowed) {
    Buffer clue = {0};
    for (int i = 0; i < 1000; i++) {
        buffer_append_text(&clue, "purr ");
    }
    buffer_append_text(&clue, "cat");
    check_ruling("en", "cat", clue.data, CLUE_DOUBTFUL, "purr");
    assert_int_equal(judge_guess(language_find("en"), "cat", clue.data).verdict, GUESS_WRONG);
    buffer_free(&clue);
}

// A Korean syllable folds to nine bytes, so these pass every size that the judge keeps.
TEST(a_term_of_any_length_and_script_is_its_own_forbidden_clue) {
    const char *signs[] = {"x", "ж", "猫", "쳌", "ß", "㌖", "쳌 ", "猫a-"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        Buffer term = {0};
        int longest = MAX_TERM_LENGTH / (int)text_length(signs[i]);
        for (int count = 1; count <= longest; count++) {
            buffer_append_text(&term, signs[i]);
            const Language *language = language_find(count % 2 ? "en" : "de");
            assert_int_equal(judge_clue(language, term.data, term.data).verdict, CLUE_FORBIDDEN);
            assert_int_equal(judge_guess(language, term.data, term.data).verdict, GUESS_RIGHT);
        }
        buffer_free(&term);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(A8_the_labelled_cases_get_their_verdicts),
        cmocka_unit_test(A8_so_do_cases_on_other_terms_and_on_own_ones),
        cmocka_unit_test(A8_and_sounds_typos_numbers_emoji_spellings_and_plurals),
        cmocka_unit_test(a_ruling_names_the_word_as_it_was_typed),
        cmocka_unit_test(a_forbidden_word_counts_before_a_doubtful_one),
        cmocka_unit_test(the_card_lists_a_deck_terms_parts),
        cmocka_unit_test(the_card_lists_an_own_terms_words_and_pieces),
        cmocka_unit_test(a_lists_answers_are_right_guesses_and_forbidden_clues),
        cmocka_unit_test(bytes_that_are_not_utf8_count_as_spaces),
        cmocka_unit_test(a_clue_too_long_to_read_is_never_plainly_allowed),
        cmocka_unit_test(a_term_of_any_length_and_script_is_its_own_forbidden_clue),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
