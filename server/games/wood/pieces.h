// The sticks and disks.
#pragma once

#include "base/fields.h"

typedef enum {
    LARGE_DISK,
    SMALL_DISK,
    LONG_STICK,
    SHORT_STICK,
    PIECE_KIND_COUNT,
} PieceKind;

enum {
    LARGE_DISKS = 4,
    SMALL_DISKS = 8,
    LONG_STICKS = 7,
    SHORT_STICKS = 14,
    TOTAL_PIECES = LARGE_DISKS + SMALL_DISKS + LONG_STICKS + SHORT_STICKS,
    // In the units of the surface. A small piece has half the size.
    DISK_WIDTH = 540,
    STICK_LENGTH = 1200,
};

// Indexed by PieceKind. The names end in NULL.
extern const char *const PIECE_KIND_NAMES[];
extern const int FULL_SUPPLY[PIECE_KIND_COUNT];
extern const int PIECE_SIZES[PIECE_KIND_COUNT];

typedef struct {
    PieceKind kind;
    int x;
    int y;
    int angle;
} Piece;

// Reads "x", "y" and "angle".
Piece piece_read_place(Fields *fields, PieceKind kind);
// Reads "kind" as well.
Piece piece_read(Fields *fields);
// Reads an array of pieces, and returns its size.
int pieces_read(Fields *fields, const char *name, Piece *pieces, size_t capacity);
// An array of {"piece","kind","x","y","angle"}.
json_t *pieces_json(const Piece *pieces, int count);

int pieces_of_kind(const Piece *pieces, int count, PieceKind kind);
// How many of each kind are left of `supply` once these pieces are laid.
json_t *supply_json(const int supply[PIECE_KIND_COUNT], const Piece *pieces, int count);
