// What wood looks like, wherever it lies and however large: a coarse grid that says, for each
// cell, how much edge runs in each of four directions, and where disks and loose ends are.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "games/wood/pieces.h"

enum {
    SHAPE_GRID = 8,
    SHAPE_DIRECTIONS = 4,
    SHAPE_LAYERS = SHAPE_DIRECTIONS + 2,
    SHAPE_VALUES = SHAPE_LAYERS * SHAPE_GRID * SHAPE_GRID,
};

// A vector of fixed length. It holds integers because their sums vectorise and floats' don't.
typedef struct {
    int16_t values[SHAPE_VALUES];
} Shape;

// How the wood is held up to be looked at.
typedef struct {
    bool mirrored;
    int turn_degrees;
} Pose;

#define UPRIGHT ((Pose){0})

// Takes up to TOTAL_PIECES pieces.
Shape shape_of(const Piece *pieces, int count, Pose pose);

// From 0, for nothing in common, to 1.
float shape_likeness(const Shape *left, const Shape *right);
