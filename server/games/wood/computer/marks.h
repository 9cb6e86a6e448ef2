// Turns pieces into weighted points, which is all that a shape is made from.
#pragma once

#include "games/wood/computer/shape.h"

enum {
    // A long stick has the most: twelve along it, and two ends.
    MAX_MARKS = 14 * TOTAL_PIECES
};

typedef enum {
    MARK_STICK,
    MARK_RIM,
    MARK_DISK,
    MARK_LOOSE_END,
} MarkKind;

typedef struct {
    float x;
    float y;
} Point;

typedef struct {
    MarkKind kind;
    Point at;
    // The direction of a stick or rim, in degrees from 0 to 179.
    int direction;
    // For a stick or rim, the length of edge that the mark stands for.
    float weight;
} Mark;

typedef struct {
    Mark items[MAX_MARKS];
    int count;
} Marks;

void marks_of(const Piece *pieces, int count, Pose pose, Marks *marks);
