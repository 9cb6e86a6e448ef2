#include "games/wood/computer/shape.h"

#include <math.h>

#include "games/wood/computer/marks.h"

enum {
    DISK_LAYER = SHAPE_DIRECTIONS,
    LOOSE_END_LAYER,
    DEGREES_PER_LAYER = 180 / SHAPE_DIRECTIONS,
    SHAPE_LENGTH = 1 << 13,
};

// The grid reaches this many standard deviations from the wood's middle.
static const float GRID_REACH = 2;
// How far a tall or wide picture is stretched towards a square: people vary proportions a lot.
static const float SQUARING = 0.65F;
// A rim says less about direction than a stick does.
static const float RIM_SHARE = 0.5F;
// Every edge counts a little in all directions, so that wood in the right place is never nothing.
static const float UNDIRECTED_SHARE = 0.025F;

typedef struct {
    float layers[SHAPE_LAYERS][SHAPE_GRID * SHAPE_GRID];
} Grid;

// Maps one axis of the surface to the grid's.
typedef struct {
    float middle;
    float cells_per_unit;
} Axis;

typedef struct {
    float mean;
    float variance;
} Spread;

// The three cells of one axis that share a mark.
typedef struct {
    int first_cell;
    float shares[3];
} Blur;

static Spread spread_of(const Marks *marks, bool vertical) {
    double weight = 0;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < marks->count; i++) {
        const Mark *mark = &marks->items[i];
        if (mark->kind == MARK_STICK || mark->kind == MARK_RIM) {
            double place = vertical ? mark->at.y : mark->at.x;
            weight += mark->weight;
            sum += mark->weight * place;
            squares += mark->weight * place * place;
        }
    }
    double mean = sum / weight;
    return (Spread){(float)mean, (float)(squares / weight - mean * mean)};
}

static Axis axis_of(Spread own, Spread other) {
    float both = (own.variance + other.variance) / 2;
    float deviation = sqrtf(both + SQUARING * (own.variance - both));
    return (Axis){own.mean, SHAPE_GRID / (2 * GRID_REACH * deviation)};
}

// A quadratic B-spline, so that a small shift changes the shape only a little.
static Blur blur_of(Axis axis, float place) {
    float cell = (place - axis.middle) * axis.cells_per_unit + SHAPE_GRID / 2.0F;
    cell = cell < 0 ? 0 : cell;
    cell = cell > SHAPE_GRID ? SHAPE_GRID : cell;
    int whole = (int)cell;
    float part = cell - (float)whole;
    float before = (1 - part) * (1 - part) / 2;
    float after = part * part / 2;
    return (Blur){whole - 1, {before, 1 - before - after, after}};
}

static void add_to_layer(float *layer, const Blur *across, const Blur *down, float weight) {
    for (int row = 0; row < 3; row++) {
        int y = down->first_cell + row;
        for (int column = 0; column < 3; column++) {
            int x = across->first_cell + column;
            if (x >= 0 && x < SHAPE_GRID && y >= 0 && y < SHAPE_GRID) {
                layer[y * SHAPE_GRID + x] += weight * across->shares[column] * down->shares[row];
            }
        }
    }
}

static void add_mark(Grid *grid, const Mark *mark, const Blur *across, const Blur *down) {
    if (mark->kind == MARK_DISK || mark->kind == MARK_LOOSE_END) {
        int layer = mark->kind == MARK_DISK ? DISK_LAYER : LOOSE_END_LAYER;
        add_to_layer(grid->layers[layer], across, down, mark->weight);
        return;
    }
    float weight = mark->kind == MARK_RIM ? mark->weight * RIM_SHARE : mark->weight;
    int layer = mark->direction / DEGREES_PER_LAYER;
    float onward = (float)(mark->direction % DEGREES_PER_LAYER) / DEGREES_PER_LAYER;
    add_to_layer(grid->layers[layer], across, down, weight * (1 - onward));
    add_to_layer(grid->layers[(layer + 1) % SHAPE_DIRECTIONS], across, down, weight * onward);
}

static void soften_directions(Grid *grid) {
    for (int cell = 0; cell < SHAPE_GRID * SHAPE_GRID; cell++) {
        float edge = 0;
        for (int layer = 0; layer < SHAPE_DIRECTIONS; layer++) {
            edge += grid->layers[layer][cell];
        }
        for (int layer = 0; layer < SHAPE_DIRECTIONS; layer++) {
            grid->layers[layer][cell] += edge * UNDIRECTED_SHARE;
        }
    }
}

// Square roots keep a doubled stick from counting twice as much as a single one.
static Shape shape_from_grid(const Grid *grid) {
    float total = 0;
    for (int layer = 0; layer < SHAPE_LAYERS; layer++) {
        for (int cell = 0; cell < SHAPE_GRID * SHAPE_GRID; cell++) {
            total += grid->layers[layer][cell];
        }
    }
    Shape shape;
    int16_t *value = shape.values;
    for (int layer = 0; layer < SHAPE_LAYERS; layer++) {
        for (int cell = 0; cell < SHAPE_GRID * SHAPE_GRID; cell++) {
            *value++ = (int16_t)(sqrtf(grid->layers[layer][cell] / total) * SHAPE_LENGTH);
        }
    }
    return shape;
}

Shape shape_of(const Piece *pieces, int count, Pose pose) {
    if (count == 0) {
        return (Shape){0};
    }
    Marks marks;
    marks_of(pieces, count, pose, &marks);
    Spread horizontal = spread_of(&marks, false);
    Spread vertical = spread_of(&marks, true);
    Axis x_axis = axis_of(horizontal, vertical);
    Axis y_axis = axis_of(vertical, horizontal);

    Grid grid = {0};
    for (int i = 0; i < marks.count; i++) {
        const Mark *mark = &marks.items[i];
        Blur across = blur_of(x_axis, mark->at.x);
        Blur down = blur_of(y_axis, mark->at.y);
        add_mark(&grid, mark, &across, &down);
    }
    soften_directions(&grid);
    return shape_from_grid(&grid);
}

float shape_likeness(const Shape *left, const Shape *right) {
    int32_t product = 0;
    for (int i = 0; i < SHAPE_VALUES; i++) {
        product += left->values[i] * right->values[i];
    }
    return (float)product / SHAPE_LENGTH / SHAPE_LENGTH;
}
