// When and what a computer player guesses.
#include <string.h>

#include "base/memory.h"
#include "games/leglos/computer/guesser.h"
#include "games/wood/computer/layouts.h"
#include "games/wood/computer/matching.h"
#include "games/wood/pictures.h"
#include "support/check.h"

enum {
    HOUSE = 1,
    CHURCH,
    SUN,
    FISH,
    STEP_MS = 250,
    PATIENCE_MS = 30000,
};

static const char *const BOARD[] = {"house", "church", "sun", "fish", "ladder", "bicycle", "key"};

typedef struct {
    int number;
    int at_ms;
} Guess;

static Sight sight_of(const Layout *wood) {
    Sight sight = {.skill = SKILL_HARD, .may_guess = true, .piece_count = wood->count};
    for (size_t i = 0; i < COUNT_OF(BOARD); i++) {
        sight.tiles[sight.tile_count++].picture = picture_find(BOARD[i]);
    }
    memcpy(sight.table, wood->pieces, sizeof wood->pieces);
    return sight;
}

static const Layout *known(const char *picture) {
    return layout_at(picture_find(picture), 0);
}

static Guess watch(const Sight *sight, Guesser *guesser) {
    Random random = random_from_number(1);
    for (int now_ms = 0; now_ms < PATIENCE_MS; now_ms += STEP_MS) {
        int number = guesser_step(guesser, sight, now_ms, &random);
        if (number > 0) {
            return (Guess){number, now_ms};
        }
    }
    return (Guess){0};
}

static Guess first_guess(const Sight *sight) {
    return watch(sight, &(Guesser){0});
}

TEST(it_names_a_clear_picture_in_human_time) {
    Sight sight = sight_of(known("sun"));
    Guess guess = first_guess(&sight);
    assert_int_equal(guess.number, SUN);
    assert_in_range(guess.at_ms, 900, 2500);
}

TEST(place_and_mirroring_do_not_matter) {
    Sight sight = sight_of(known("fish"));
    for (int i = 0; i < sight.piece_count; i++) {
        Piece *piece = &sight.table[i];
        *piece = (Piece){piece->kind, 3000 - piece->x, piece->y + 900, (360 - piece->angle) % 360};
    }
    assert_int_equal(first_guess(&sight).number, FISH);
}

TEST(it_leaves_out_tiles_that_are_ruled_out) {
    Sight sight = sight_of(known("house"));
    assert_int_equal(first_guess(&sight).number, HOUSE);
    sight.tiles[HOUSE - 1].ruled_out = true;
    Guesser guesser = {0};
    watch(&sight, &guesser);
    assert_in_range(guesser.hunch.number, CHURCH, COUNT_OF(BOARD));
}

TEST(it_keeps_still_without_a_guess_or_without_wood) {
    Sight sight = sight_of(known("sun"));
    sight.may_guess = false;
    assert_int_equal(first_guess(&sight).number, 0);
    sight.may_guess = true;
    sight.piece_count = 1;
    assert_int_equal(first_guess(&sight).number, 0);
}

TEST(a_hint_of_a_picture_is_risked_only_after_a_pause) {
    Layout hint;
    assert_true(layout_parse("D 1000 1000 0|L 1860 1000 0", &hint));
    Sight sight = sight_of(&hint);
    Guess guess = first_guess(&sight);
    assert_int_not_equal(guess.number, 0);
    assert_true(guess.at_ms > 6000);
}

TEST(the_easy_level_gives_people_a_head_start) {
    Sight sight = sight_of(known("sun"));
    sight.skill = SKILL_EASY;
    int alone_ms = first_guess(&sight).at_ms;
    sight.races_person = true;
    assert_true(first_guess(&sight).at_ms >= alone_ms + 3000);
}

TEST(it_does_not_know_the_layout_that_a_computer_replays) {
    int fish = picture_find("fish");
    for (int round = 1; round <= 6; round++) {
        const Layout *replayed = layout_at(fish, layout_of_round(fish, round));
        Candidate unknowing = {fish, 0, layout_of_round(fish, round), 0};
        candidates_score(&unknowing, 1, replayed->pieces, replayed->count);

        // On a board of one tile, the clarity is that tile's likeness.
        Sight sight = sight_of(replayed);
        sight.tiles[0].picture = fish;
        sight.tile_count = 1;
        sight.round = round;
        Guesser of_person = {0};
        watch(&sight, &of_person);
        sight.artist_is_computer = true;
        Guesser of_computer = {0};
        watch(&sight, &of_computer);
        assert_float_equal(of_computer.hunch.clarity, unknowing.likeness, 1e-6);
        assert_true(of_computer.hunch.clarity < of_person.hunch.clarity - 0.05);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_names_a_clear_picture_in_human_time),
        cmocka_unit_test(place_and_mirroring_do_not_matter),
        cmocka_unit_test(it_leaves_out_tiles_that_are_ruled_out),
        cmocka_unit_test(it_keeps_still_without_a_guess_or_without_wood),
        cmocka_unit_test(a_hint_of_a_picture_is_risked_only_after_a_pause),
        cmocka_unit_test(the_easy_level_gives_people_a_head_start),
        cmocka_unit_test(it_does_not_know_the_layout_that_a_computer_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
