// How a computer player builds, and makes do with the wood that is left.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "games/leglos/computer/artist.h"
#include "games/wood/computer/plan.h"
#include "games/wood/pictures.h"
#include "support/check.h"

enum {
    STEP_MS = 250,
    NEVER = -1,
};

static Sight sight_for(const char *picture, const int supply[PIECE_KIND_COUNT]) {
    Sight sight = {.tile_count = 1, .secret_number = 1, .numbers_left = 10, .round = 1};
    sight.tiles[0].picture = picture_find(picture);
    memcpy(sight.supply, supply, sizeof sight.supply);
    return sight;
}

// Plays its moves until it skips or gives up, and returns how long that came after its last piece.
static int build(Sight *sight, int restart_at_piece) {
    Random random = random_from_number(1);
    Artist artist = {0};
    int laid_ms = 0;
    for (int now_ms = 0; now_ms < 60000; now_ms += STEP_MS) {
        json_t *move = artist_step(&artist, sight, now_ms, &random);
        if (!move) {
            continue;
        }
        Fields fields = fields_of(move);
        if (!text_equal(fields_text(&fields, "type"), "lay")) {
            json_decref(move);
            return now_ms - laid_ms;
        }
        Piece piece = piece_read(&fields);
        assert_true(fields_ok(&fields));
        json_decref(move);
        assert_true(sight->supply[piece.kind]-- > 0);
        assert_in_range(now_ms - laid_ms, 800, 3000);
        laid_ms = now_ms;
        sight->table[sight->piece_count++] = piece;
        if (sight->piece_count == restart_at_piece) {
            artist = (Artist){0};
        }
    }
    fail_msg("it never gave up");
    return NEVER;
}

TEST(it_lays_the_layout_of_the_round_unsteadily_and_gives_up_in_the_end) {
    Sight sight = sight_for("bicycle", FULL_SUPPLY);
    assert_in_range(build(&sight, NEVER), 12000, 20000);
    int bicycle = picture_find("bicycle");
    const Layout *layout = layout_at(bicycle, layout_of_round(bicycle, sight.round));
    assert_int_equal(sight.piece_count, layout->count);
    int total_shake = 0;
    for (int i = 0; i < layout->count; i++) {
        const Piece *meant = &layout->pieces[i];
        int shake = abs(sight.table[i].x - meant->x) + abs(sight.table[i].y - meant->y);
        assert_int_equal(sight.table[i].kind, meant->kind);
        assert_in_range(shake, 0, 50);
        total_shake += shake;
    }
    assert_true(total_shake > 0);
}

TEST(it_carries_on_after_a_restart) {
    const int supply[] = {4, 8, 1, 14};
    Sight unbroken = sight_for("ladder", supply);
    Sight restarted = unbroken;
    build(&unbroken, NEVER);
    build(&restarted, 2);
    assert_true(unbroken.piece_count > 2);
    assert_memory_equal(restarted.supply, unbroken.supply, sizeof supply);
}

static void assert_first_move(const Sight *sight, const char *verb) {
    Random random = random_from_number(1);
    Artist artist = {0};
    assert_null(artist_step(&artist, sight, 0, &random));
    json_t *move = artist_step(&artist, sight, 3000, &random);
    assert_string_equal(json_string_value(json_object_get(move, "type")), verb);
    json_decref(move);
}

TEST(it_skips_one_picture_that_its_wood_cannot_show_and_else_ends_its_round) {
    Sight sight = sight_for("grapes", (int[]){0, 0, 3, 6});
    assert_first_move(&sight, "give_up");
    sight.tiles[sight.tile_count++].picture = picture_find("ladder");
    assert_first_move(&sight, "skip");
    sight.last_was_unbuilt = true;
    assert_first_move(&sight, "give_up");

    sight = sight_for("no-longer-a-picture", FULL_SUPPLY);
    sight.tiles[sight.tile_count++].picture = picture_find("ladder");
    assert_first_move(&sight, "skip");
}

TEST(two_short_sticks_stand_in_for_a_long_one) {
    Layout layout;
    assert_true(layout_parse("L 2000 1500 0|S 1400 1200 90", &layout));
    Plan plan = plan_layout(&layout, (int[]){0, 0, 0, 3});
    const Piece expected[] = {
        {SHORT_STICK, 1700, 1500, 0}, {SHORT_STICK, 2300, 1500, 0}, {SHORT_STICK, 1400, 1200, 90}};
    assert_int_equal(plan.count, 3);
    assert_memory_equal(plan.pieces, expected, sizeof expected);
    assert_true(plan.likeness > 0.99);
}

TEST(a_stand_in_never_takes_a_piece_that_is_needed_later) {
    Layout layout;
    assert_true(layout_parse("D 1000 1000 0|d 2000 1000 0", &layout));
    Plan plan = plan_layout(&layout, (int[]){0, 1, 0, 0});
    assert_int_equal(plan.count, 1);
    assert_int_equal(plan.pieces[0].x, 2000);
}

TEST(no_plan_exceeds_the_supply) {
    Random random = random_from_number(1);
    for (int picture = 0; picture < PICTURE_COUNT; picture++) {
        int supply[PIECE_KIND_COUNT];
        for (int kind = 0; kind < PIECE_KIND_COUNT; kind++) {
            supply[kind] = random_below(&random, 4);
        }
        Plan plan = plan_layout(layout_at(picture, 0), supply);
        for (int i = 0; i < plan.count; i++) {
            assert_true(supply[plan.pieces[i].kind]-- > 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lays_the_layout_of_the_round_unsteadily_and_gives_up_in_the_end),
        cmocka_unit_test(it_carries_on_after_a_restart),
        cmocka_unit_test(it_skips_one_picture_that_its_wood_cannot_show_and_else_ends_its_round),
        cmocka_unit_test(two_short_sticks_stand_in_for_a_long_one),
        cmocka_unit_test(a_stand_in_never_takes_a_piece_that_is_needed_later),
        cmocka_unit_test(no_plan_exceeds_the_supply),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
