#include "games/wood/computer/matching.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "games/wood/computer/layouts.h"
#include "games/wood/computer/shape.h"

// A pencil may lie at any angle but a house rarely does, so turning the wood has a price.
typedef struct {
    int degrees;
    float cost;
} Turn;

static const Turn TURNS[] = {
    {0, 0}, {12, 0.03F}, {-12, 0.03F}, {45, 0.06F}, {-45, 0.06F}, {90, 0.09F}, {-90, 0.09F},
};

// A picture that fits in two of its layouts is likelier than one that fits in one by chance.
static const float RUNNER_UP_SHARE = 0.2F;

// The table at each turn, plain and mirrored.
typedef struct {
    Shape plain[COUNT_OF(TURNS)];
    Shape mirrored[COUNT_OF(TURNS)];
} Poses;

static float layout_likeness(const Layout *layout, const Poses *table) {
    Shape known = shape_of(layout->pieces, layout->count, UPRIGHT);
    float best = 0;
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        float likeness = fmaxf(shape_likeness(&known, &table->plain[i]),
                               shape_likeness(&known, &table->mirrored[i]));
        best = fmaxf(best, likeness - TURNS[i].cost);
    }
    return best;
}

static float picture_likeness(const Candidate *candidate, const Poses *table) {
    float best = 0;
    float runner_up = 0;
    for (int index = 0; index < layout_count(candidate->picture); index++) {
        if (index != candidate->left_out) {
            float likeness = layout_likeness(layout_at(candidate->picture, index), table);
            runner_up = fmaxf(runner_up, fminf(best, likeness));
            best = fmaxf(best, likeness);
        }
    }
    return runner_up > 0 ? best + RUNNER_UP_SHARE * (runner_up - best) : best;
}

void candidates_score(Candidate *candidates, int count, const Piece *table, int piece_count) {
    Poses poses;
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        poses.plain[i] = shape_of(table, piece_count, (Pose){false, TURNS[i].degrees});
        poses.mirrored[i] = shape_of(table, piece_count, (Pose){true, TURNS[i].degrees});
    }
    for (int i = 0; i < count; i++) {
        candidates[i].likeness = picture_likeness(&candidates[i], &poses);
    }
}

static int compare_candidates(const void *left_item, const void *right_item) {
    const Candidate *left = left_item;
    const Candidate *right = right_item;
    if (left->likeness != right->likeness) {
        return left->likeness > right->likeness ? -1 : 1;
    }
    return left->label - right->label;
}

void candidates_sort(Candidate *candidates, int count) {
    qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
}
