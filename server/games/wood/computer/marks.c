#include "games/wood/computer/marks.h"

#include <math.h>

enum {
    STICK_STEP = 100,
    RIM_STEP_DEGREES = 30,
    // An end is loose in part from the first distance to other wood, and wholly from the second.
    TOUCHING_GAP = 100,
    LOOSE_GAP = 250,
};

// The weights were fitted to the layouts; docs/reference/computer-players.md says how.
static const float LARGE_DISK_WEIGHT = 640;
static const float SMALL_DISK_WEIGHT = 225;
static const float LOOSE_END_WEIGHT = 180;

// A piece as every point within `radius` of a line: a stick has no radius, a disk no length.
typedef struct {
    Point centre;
    Point along;
    int angle;
    float half_length;
    float radius;
} Body;

static Point unit_vector(int degrees) {
    float radians = (float)(degrees * M_PI / 180);
    return (Point){cosf(radians), sinf(radians)};
}

static Point moved(Point from, Point along, float distance) {
    return (Point){from.x + along.x * distance, from.y + along.y * distance};
}

static Body body_of(const Piece *piece, Pose pose) {
    Point turn = unit_vector(pose.turn_degrees);
    float x = (float)(pose.mirrored ? -piece->x : piece->x);
    float y = (float)piece->y;
    int angle = (pose.mirrored ? -piece->angle : piece->angle) + pose.turn_degrees;
    float half_size = (float)PIECE_SIZES[piece->kind] / 2;
    bool is_disk = piece->kind == LARGE_DISK || piece->kind == SMALL_DISK;
    return (Body){
        .centre = {x * turn.x - y * turn.y, x * turn.y + y * turn.x},
        .along = unit_vector(angle),
        .angle = (angle % 180 + 180) % 180,
        .half_length = is_disk ? 0 : half_size,
        .radius = is_disk ? half_size : 0,
    };
}

static float gap_to(const Body *body, Point point) {
    float reach =
        (point.x - body->centre.x) * body->along.x + (point.y - body->centre.y) * body->along.y;
    reach = fmaxf(-body->half_length, fminf(reach, body->half_length));
    Point nearest = moved(body->centre, body->along, reach);
    return hypotf(point.x - nearest.x, point.y - nearest.y) - body->radius;
}

static void add_mark(Marks *marks, Mark mark) {
    marks->items[marks->count++] = mark;
}

static void mark_disk(Marks *marks, const Body *disk, float weight) {
    float arc = disk->radius * (float)(RIM_STEP_DEGREES * M_PI / 180);
    for (int degrees = 0; degrees < 360; degrees += RIM_STEP_DEGREES) {
        Point at = moved(disk->centre, unit_vector(degrees), disk->radius);
        add_mark(marks, (Mark){MARK_RIM, at, (degrees + 90) % 180, arc});
    }
    add_mark(marks, (Mark){MARK_DISK, disk->centre, 0, weight});
}

// Loose ends tell legs and rays from an outline.
static void mark_end(Marks *marks, Point end, const Body *stick, const Body *bodies, int count) {
    float gap = LOOSE_GAP;
    for (int i = 0; i < count; i++) {
        if (&bodies[i] != stick) {
            gap = fminf(gap, gap_to(&bodies[i], end));
        }
    }
    if (gap > TOUCHING_GAP) {
        float looseness = (gap - TOUCHING_GAP) / (LOOSE_GAP - TOUCHING_GAP);
        add_mark(marks, (Mark){MARK_LOOSE_END, end, 0, looseness * LOOSE_END_WEIGHT});
    }
}

static void mark_stick(Marks *marks, const Body *stick, const Body *bodies, int count) {
    Point start = moved(stick->centre, stick->along, -stick->half_length);
    float length = 2 * stick->half_length;
    for (int reach = STICK_STEP / 2; reach < (int)length; reach += STICK_STEP) {
        Point at = moved(start, stick->along, (float)reach);
        add_mark(marks, (Mark){MARK_STICK, at, stick->angle, STICK_STEP});
    }
    mark_end(marks, start, stick, bodies, count);
    mark_end(marks, moved(start, stick->along, length), stick, bodies, count);
}

void marks_of(const Piece *pieces, int count, Pose pose, Marks *marks) {
    Body bodies[TOTAL_PIECES];
    for (int i = 0; i < count; i++) {
        bodies[i] = body_of(&pieces[i], pose);
    }
    marks->count = 0;
    for (int i = 0; i < count; i++) {
        if (bodies[i].radius > 0) {
            bool is_large = pieces[i].kind == LARGE_DISK;
            mark_disk(marks, &bodies[i], is_large ? LARGE_DISK_WEIGHT : SMALL_DISK_WEIGHT);
        } else {
            mark_stick(marks, &bodies[i], bodies, count);
        }
    }
}
