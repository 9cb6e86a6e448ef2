// The floors under the figures in docs/reference/computer-players.md, on fewer boards.
#include <stdlib.h>

#include "support/check.h"
#include "support/computer_trials.h"

static const char UNSEEN_FILE[] = FIXTURES "/unseen-layouts.tsv";

static void assert_percent_at_least(double share, int floor) {
    assert_in_range((int)(100 * share), floor, 100);
}

TEST(its_first_choice_is_mostly_right_on_layouts_that_it_does_not_know) {
    Samples left_out = samples_left_out();
    assert_percent_at_least(trial_first_choice(left_out, 1), 80);
    free(left_out.items);

    Samples unseen = samples_from_file(UNSEEN_FILE);
    assert_true(unseen.count > 0);
    assert_percent_at_least(trial_first_choice(unseen, 2), 80);
    free(unseen.items);
}

TEST(it_holds_back_on_random_wood) {
    for (int reach = 600; reach <= 1400; reach += 800) {
        Samples wood = samples_of_random_wood(200, reach);
        assert_percent_at_least(trial_watching(wood, 1, SKILL_HARD).held_back, 80);
        free(wood.items);
    }
}

TEST(the_easy_level_is_slower_and_errs_more) {
    Samples unseen = samples_from_file(UNSEEN_FILE);
    Outcomes easy = trial_watching(unseen, 1, SKILL_EASY);
    Outcomes hard = trial_watching(unseen, 1, SKILL_HARD);
    assert_percent_at_least(hard.right, 70);
    assert_percent_at_least(easy.right, 50);
    assert_true(easy.wrong > hard.wrong);
    assert_true(easy.delay_ms > hard.delay_ms + 5000);
    free(unseen.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_first_choice_is_mostly_right_on_layouts_that_it_does_not_know),
        cmocka_unit_test(it_holds_back_on_random_wood),
        cmocka_unit_test(the_easy_level_is_slower_and_errs_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
