#include "games/wood/computer/plan.h"

#include <math.h>

#include "games/game.h"
#include "games/wood/computer/shape.h"

enum {
    MAX_SHAKE = 22,
    MAX_SHAKE_DEGREES = 3,
};

static const PieceKind STAND_INS[PIECE_KIND_COUNT] = {
    [LARGE_DISK] = SMALL_DISK,
    [SMALL_DISK] = LARGE_DISK,
    [LONG_STICK] = SHORT_STICK,
    [SHORT_STICK] = LONG_STICK,
};

// What is laid for one piece of the layout: `count` pieces of `kind`, end to end.
typedef struct {
    PieceKind kind;
    int count;
} Choice;

static int within(int value, int max) {
    if (value < 0) {
        return 0;
    }
    return value > max ? max : value;
}

Piece piece_nudged(Piece piece, int x, int y, int degrees) {
    piece.x = within(piece.x + x, SURFACE_WIDTH);
    piece.y = within(piece.y + y, SURFACE_HEIGHT);
    piece.angle = (piece.angle + degrees + 360) % 360;
    return piece;
}

static void add_choice(Plan *plan, Piece piece, Choice choice) {
    piece.kind = choice.kind;
    double radians = piece.angle * M_PI / 180;
    for (int i = 0; i < choice.count; i++) {
        double reach = (i - (choice.count - 1) / 2.0) * PIECE_SIZES[choice.kind];
        plan->pieces[plan->count++] =
            piece_nudged(piece, (int)(reach * cos(radians)), (int)(reach * sin(radians)), 0);
    }
}

static Plan plan_of(const Layout *layout, const Choice *choices) {
    Plan plan = {0};
    for (int i = 0; i < layout->count; i++) {
        add_choice(&plan, layout->pieces[i], choices[i]);
    }
    Shape wanted = shape_of(layout->pieces, layout->count, UPRIGHT);
    Shape planned = shape_of(plan.pieces, plan.count, UPRIGHT);
    plan.likeness = shape_likeness(&wanted, &planned);
    return plan;
}

// Takes no stand-in where a gap looks better, as with a large disk that would hide a face.
static void choose_stand_in(const Layout *layout, Choice *choices, int index, int *left) {
    PieceKind kind = STAND_INS[layout->pieces[index].kind];
    int most = within(left[kind], kind == SHORT_STICK ? 2 : 1);
    Choice best = {kind, 0};
    float best_likeness = 0;
    for (int count = 0; count <= most; count++) {
        choices[index] = (Choice){kind, count};
        float likeness = plan_of(layout, choices).likeness;
        if (likeness > best_likeness) {
            best = choices[index];
            best_likeness = likeness;
        }
    }
    choices[index] = best;
    left[kind] -= best.count;
}

Plan plan_layout(const Layout *layout, const int supply[PIECE_KIND_COUNT]) {
    int left[PIECE_KIND_COUNT];
    for (int kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        left[kind] = supply[kind];
    }
    // The right pieces come first, so that a stand-in never takes one that is needed later.
    Choice choices[MAX_LAYOUT_PIECES] = {0};
    for (int i = 0; i < layout->count; i++) {
        PieceKind kind = layout->pieces[i].kind;
        choices[i] = (Choice){kind, within(left[kind], 1)};
        left[kind] -= choices[i].count;
    }
    for (int i = 0; i < layout->count; i++) {
        if (choices[i].count == 0) {
            choose_stand_in(layout, choices, i, left);
        }
    }
    return plan_of(layout, choices);
}

json_t *lay_unsteadily(Piece planned, Random *random) {
    int x = random_within(random, MAX_SHAKE);
    int y = random_within(random, MAX_SHAKE);
    Piece piece = piece_nudged(planned, x, y, random_within(random, MAX_SHAKE_DEGREES));
    return json_pack("{ss ss si si si}", "type", "lay", "kind", PIECE_KIND_NAMES[piece.kind], "x",
                     piece.x, "y", piece.y, "angle", piece.angle);
}
