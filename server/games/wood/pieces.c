#include "games/wood/pieces.h"

#include "games/game.h"

const char *const PIECE_KIND_NAMES[] = {"large_disk", "small_disk", "long_stick", "short_stick",
                                        NULL};
const int FULL_SUPPLY[PIECE_KIND_COUNT] = {LARGE_DISKS, SMALL_DISKS, LONG_STICKS, SHORT_STICKS};
const int PIECE_SIZES[PIECE_KIND_COUNT] = {DISK_WIDTH, DISK_WIDTH / 2, STICK_LENGTH,
                                           STICK_LENGTH / 2};

Piece piece_read_place(Fields *fields, PieceKind kind) {
    Piece piece = {.kind = kind};
    piece.x = fields_int(fields, "x", 0, SURFACE_WIDTH);
    piece.y = fields_int(fields, "y", 0, SURFACE_HEIGHT);
    piece.angle = fields_int(fields, "angle", 0, 359);
    return piece;
}

Piece piece_read(Fields *fields) {
    return piece_read_place(fields, fields_choice(fields, "kind", PIECE_KIND_NAMES));
}

int pieces_read(Fields *fields, const char *name, Piece *pieces, size_t capacity) {
    const json_t *array = fields_array(fields, name, capacity);
    for (size_t i = 0; i < json_array_size(array); i++) {
        Fields piece = fields_item(fields, array, i);
        pieces[i] = piece_read(&piece);
    }
    return (int)json_array_size(array);
}

json_t *pieces_json(const Piece *pieces, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        const Piece *piece = &pieces[i];
        json_array_append_new(array, json_pack("{si ss si si si}", "piece", i, "kind",
                                               PIECE_KIND_NAMES[piece->kind], "x", piece->x, "y",
                                               piece->y, "angle", piece->angle));
    }
    return array;
}

int pieces_of_kind(const Piece *pieces, int count, PieceKind kind) {
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += pieces[i].kind == kind;
    }
    return found;
}

json_t *supply_json(const int supply[PIECE_KIND_COUNT], const Piece *pieces, int count) {
    json_t *left = json_object();
    for (PieceKind kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        put_int(left, PIECE_KIND_NAMES[kind], supply[kind] - pieces_of_kind(pieces, count, kind));
    }
    return left;
}
