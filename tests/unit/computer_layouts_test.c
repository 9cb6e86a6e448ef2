// The pictures and layouts in content/, and the reader of layouts.
#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/tsv.h"
#include "games/wood/computer/layouts.h"
#include "games/wood/computer/shape.h"
#include "games/wood/pictures.h"
#include "support/check.h"

// Above this, one layout is the other at another size, or with a piece or so changed.
static const float COPY_LIKENESS = 0.93F;

TEST(a_cell_is_read_in_order) {
    Layout layout;
    assert_true(layout_parse("L 0 3000 359|d 4000 0 0|S 1 2 3|D 4 5 6", &layout));
    const Piece expected[] = {{LONG_STICK, 0, 3000, 359},
                              {SMALL_DISK, 4000, 0, 0},
                              {SHORT_STICK, 1, 2, 3},
                              {LARGE_DISK, 4, 5, 6}};
    assert_int_equal(layout.count, COUNT_OF(expected));
    assert_memory_equal(layout.pieces, expected, sizeof expected);
}

TEST(a_bad_cell_is_refused) {
    const char *const cells[] = {
        "",
        "X 1 1 0",
        "L 1 1",
        "L 1 1 0|",
        "L 1 1 0 7",
        "L 4001 1 0",
        "L 1 -1 0",
        "L 1 1 360",
        "D 1 1 0|D 1 1 0|D 1 1 0|D 1 1 0|D 1 1 0",
        "S 1 1 0|S 1 1 0|S 1 1 0|S 1 1 0|S 1 1 0|S 1 1 0|S 1 1 0|S 1 1 0|S 1 1 0|S 1 1 0",
    };
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        Layout layout;
        if (layout_parse(cells[i], &layout)) {
            fail_msg("\"%s\" was accepted", cells[i]);
        }
    }
}

TEST(every_row_of_the_content_can_be_laid) {
    size_t rows = 0;
    for (size_t i = 0; i < CONTENT_ASSETS.count; i++) {
        const Asset *file = &CONTENT_ASSETS.files[i];
        if (!strstr(file->path, "/layouts-")) {
            continue;
        }
        Tsv table = tsv_parse(file->plain.data);
        for (size_t row = 0; row < table.rows; row++, rows++) {
            Layout layout;
            if (picture_find(tsv_cell(&table, row, 0)) == NONE ||
                !layout_parse(tsv_cell(&table, row, 1), &layout)) {
                fail_msg("%s, line %zu: unknown picture or bad pieces", file->path, row + 2);
            }
        }
        tsv_free(&table);
    }
    assert_true(rows >= 2 * PICTURE_COUNT);
}

static bool differ(const Layout *left, const Layout *right) {
    Shape shape = shape_of(left->pieces, left->count, UPRIGHT);
    Shape plain = shape_of(right->pieces, right->count, UPRIGHT);
    Shape mirrored = shape_of(right->pieces, right->count, (Pose){.mirrored = true});
    return shape_likeness(&shape, &plain) < COPY_LIKENESS &&
           shape_likeness(&shape, &mirrored) < COPY_LIKENESS;
}

TEST(every_picture_has_several_layouts_and_no_copies) {
    for (int picture = 0; picture < PICTURE_COUNT; picture++) {
        if (layout_count(picture) < 2) {
            fail_msg("%s needs another layout", picture_name(picture));
        }
        for (int left = 0; left < layout_count(picture); left++) {
            for (int right = 0; right < left; right++) {
                if (!differ(layout_at(picture, left), layout_at(picture, right))) {
                    fail_msg("two layouts of %s are nearly the same", picture_name(picture));
                }
            }
        }
    }
}

TEST(the_rounds_take_turns_with_the_layouts) {
    int house = picture_find("house");
    assert_int_not_equal(layout_of_round(house, 1), layout_of_round(house, 2));
    assert_in_range(layout_of_round(house, 1000), 0, layout_count(house) - 1);
    assert_int_equal(layout_of_round(NONE, 1), NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_read_in_order),
        cmocka_unit_test(a_bad_cell_is_refused),
        cmocka_unit_test(every_row_of_the_content_can_be_laid),
        cmocka_unit_test(every_picture_has_several_layouts_and_no_copies),
        cmocka_unit_test(the_rounds_take_turns_with_the_layouts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
