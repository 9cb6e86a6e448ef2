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
    TOTAL_PIECES = 33
};

// Indexed by PieceKind. The names end in NULL.
extern const char *const PIECE_KIND_NAMES[];
extern const int FULL_SUPPLY[PIECE_KIND_COUNT];
// A disk's width or a stick's length, in the units of the surface.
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
// Reads an array of up to TOTAL_PIECES pieces, and returns its size.
int pieces_read(Fields *fields, const char *name, Piece *pieces);
// An array of {"piece","kind","x","y","angle"}.
json_t *pieces_json(const Piece *pieces, int count);
