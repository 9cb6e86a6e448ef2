#include "games/activity/computer/motif.h"

#include <math.h>
#include <string.h>

enum {
    // Bounds the work. On a fuller page, the last of these holds all further lines.
    MAX_LINES = 128,
};

// A line belongs to a drawing across a gap that grows with the size of both, up to a limit.
static const float GAP_BY_DRAWING = 0.06F;
static const float GAP_BY_LINE = 2.0F;
static const float WIDEST_GAP = 0.3F;
// Of the paper's width and height.
static const float CORNER = 0.3F;
// What a drawing in a corner counts for, beside one of the same size elsewhere.
static const float CORNER_WORTH = 0.3F;
// Of the drawing's size: how far a frame may waver, and a line stick out without being scenery.
static const float LEEWAY = 0.1F;
// Of the way around the drawing.
static const float SHORTEST_FRAME = 0.75F;
// The ground is at most this high for its width, and has at most this share of the ink below it.
static const float STEEPEST_GROUND = 0.2F;
static const float MOST_UNDERGROUND = 0.2F;

typedef struct {
    float left;
    float top;
    float right;
    float bottom;
} Box;

typedef struct {
    const Dot *dots;
    int count;
    Box box;
    float length;
} Line;

typedef struct {
    Line items[MAX_LINES];
    int count;
} Lines;

// Some of the lines, and their box and length together.
typedef struct {
    bool has[MAX_LINES];
    Box box;
    float length;
} Group;

static const Box NO_BOX = {INFINITY, INFINITY, -INFINITY, -INFINITY};

static float width_of(Box box) {
    return box.right - box.left;
}

static float height_of(Box box) {
    return box.bottom - box.top;
}

static float size_of(Box box) {
    return fmaxf(width_of(box), height_of(box));
}

static Box joined(Box one, Box other) {
    return (Box){fminf(one.left, other.left), fminf(one.top, other.top),
                 fmaxf(one.right, other.right), fmaxf(one.bottom, other.bottom)};
}

static float gap_between(Box one, Box other) {
    float across = fmaxf(one.left - other.right, other.left - one.right);
    float down = fmaxf(one.top - other.bottom, other.top - one.bottom);
    return hypotf(fmaxf(across, 0), fmaxf(down, 0));
}

static bool sticks_out(Box part, Box whole) {
    Box both = joined(part, whole);
    float growth = fmaxf(width_of(both) - width_of(whole), height_of(both) - height_of(whole));
    return growth > LEEWAY * size_of(whole);
}

static bool is_in_corner(Box box) {
    return (box.right < CORNER * SURFACE_WIDTH || box.left > (1 - CORNER) * SURFACE_WIDTH) &&
           (box.bottom < CORNER * SURFACE_HEIGHT || box.top > (1 - CORNER) * SURFACE_HEIGHT);
}

static void read_lines(const Paper *paper, Lines *lines) {
    lines->count = 0;
    for (const Dot *dot = paper->dots; dot < paper->dots + paper->count; dot++) {
        if (lines->count == 0 || (dot->begins_line && lines->count < MAX_LINES)) {
            lines->items[lines->count++] = (Line){.dots = dot, .box = NO_BOX};
        }
        Line *line = &lines->items[lines->count - 1];
        if (line->count > 0 && !dot->begins_line) {
            line->length += hypotf(dot->x - dot[-1].x, dot->y - dot[-1].y);
        }
        line->box = joined(line->box, (Box){dot->x, dot->y, dot->x, dot->y});
        line->count++;
    }
}

static void add_line(Group *group, const Lines *lines, int index) {
    group->has[index] = true;
    group->box = joined(group->box, lines->items[index].box);
    group->length += lines->items[index].length;
}

static Group all_but(const Lines *lines, const Group *left_out) {
    Group rest = {.box = NO_BOX};
    for (int i = 0; i < lines->count; i++) {
        if (!left_out->has[i]) {
            add_line(&rest, lines, i);
        }
    }
    return rest;
}

static bool is_within_reach(const Group *group, const Line *line) {
    float size = size_of(group->box);
    float reach = GAP_BY_DRAWING * size + GAP_BY_LINE * size_of(line->box);
    return gap_between(group->box, line->box) <= fminf(reach, WIDEST_GAP * size);
}

// Adds the lines of `pool` that it reaches, and those that it reaches with them.
static void grow(Group *group, const Lines *lines, const Group *pool) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < lines->count; i++) {
            if (pool->has[i] && !group->has[i] && is_within_reach(group, &lines->items[i])) {
                add_line(group, lines, i);
                has_grown = true;
            }
        }
    }
}

static float worth_of(const Group *group) {
    return (size_of(group->box) + group->length) * (is_in_corner(group->box) ? CORNER_WORTH : 1);
}

static Group main_drawing(const Lines *lines, const Group *pool) {
    Group best = *pool;
    float best_worth = 0;
    Group tried = {0};
    for (int seed = 0; seed < lines->count; seed++) {
        if (!pool->has[seed] || tried.has[seed]) {
            continue;
        }
        Group group = {.box = NO_BOX};
        add_line(&group, lines, seed);
        grow(&group, lines, pool);
        for (int i = 0; i < lines->count; i++) {
            tried.has[i] |= group.has[i];
        }
        if (worth_of(&group) > best_worth) {
            best = group;
            best_worth = worth_of(&group);
        }
    }
    return best;
}

static bool runs_along_edge(const Line *line, Box box) {
    float leeway = LEEWAY * fminf(width_of(box), height_of(box));
    for (const Dot *dot = line->dots; dot < line->dots + line->count; dot++) {
        if (dot->x > box.left + leeway && dot->x < box.right - leeway &&
            dot->y > box.top + leeway && dot->y < box.bottom - leeway) {
            return false;
        }
    }
    return width_of(line->box) > width_of(box) / 2 || height_of(line->box) > height_of(box) / 2;
}

// It may be drawn in one go or side by side. Empty if there is none.
static Group find_frame(const Lines *lines) {
    Group frame = {.box = NO_BOX};
    Box box = all_but(lines, &frame).box;
    for (int i = 0; i < lines->count; i++) {
        if (runs_along_edge(&lines->items[i], box)) {
            add_line(&frame, lines, i);
        }
    }
    bool goes_around = frame.length >= SHORTEST_FRAME * 2 * (width_of(box) + height_of(box));
    return goes_around ? frame : (Group){.box = NO_BOX};
}

static bool may_be_ground(const Line *line, const Lines *lines, const Group *picture) {
    float below = 0;
    for (int i = 0; i < lines->count; i++) {
        const Line *other = &lines->items[i];
        if (picture->has[i] && other != line && other->box.bottom > line->box.bottom) {
            float depth = other->box.bottom - line->box.bottom;
            below += other->length * depth / fmaxf(height_of(other->box), depth);
        }
    }
    return height_of(line->box) < STEEPEST_GROUND * width_of(line->box) &&
           below <= MOST_UNDERGROUND * (picture->length - line->length);
}

// Returns whether any line went.
static bool keep_only(Paper *paper, const Lines *lines, const Group *group) {
    int old_count = paper->count;
    paper->count = 0;
    paper->length = group->length;
    for (int i = 0; i < lines->count; i++) {
        const Line *line = &lines->items[i];
        if (group->has[i]) {
            memmove(&paper->dots[paper->count], line->dots, (size_t)line->count * sizeof(Dot));
            paper->count += line->count;
        }
    }
    return paper->count < old_count;
}

void motif_drop_strays(Paper *paper) {
    Lines lines;
    read_lines(paper, &lines);
    Group all = all_but(&lines, &(Group){0});
    Group motif = main_drawing(&lines, &all);
    keep_only(paper, &lines, &motif);
}

bool motif_drop_scenery(Paper *paper) {
    Lines lines;
    read_lines(paper, &lines);
    Group suspects = find_frame(&lines);
    Group picture = all_but(&lines, &suspects);
    for (int i = 0; i < lines.count; i++) {
        const Line *line = &lines.items[i];
        suspects.has[i] |= is_in_corner(line->box) || may_be_ground(line, &lines, &picture);
    }
    Group rest = all_but(&lines, &suspects);
    Group motif = main_drawing(&lines, &rest);
    if (motif.length == 0) {
        return false;
    }
    // A house's floor is as flat and low as the ground, but ends at its walls.
    Box box = motif.box;
    for (int i = 0; i < lines.count; i++) {
        if (picture.has[i] && !motif.has[i] && !sticks_out(lines.items[i].box, box)) {
            add_line(&motif, &lines, i);
        }
    }
    return keep_only(paper, &lines, &motif);
}
