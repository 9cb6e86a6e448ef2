#include "games/wood/computer/layouts.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "base/tsv.h"
#include "games/game.h"
#include "games/wood/pictures.h"

static const char FILE_PREFIX[] = "pictures/layouts-";
// Indexed by PieceKind.
static const char KIND_LETTERS[] = "DdLS";

typedef struct {
    Layout *layouts;
    int count;
} Shelf;

// Read on first use, and then kept.
static Shelf shelves[PICTURE_COUNT];
static bool has_shelves;

static bool parse_number(const char **cursor, int max, int *number) {
    char *end = NULL;
    long value = strtol(*cursor, &end, 10);
    if (end == *cursor || value < 0 || value > max) {
        return false;
    }
    *number = (int)value;
    *cursor = end;
    return true;
}

static bool parse_piece(const char **cursor, Piece *piece) {
    const char *letter = memchr(KIND_LETTERS, **cursor, PIECE_KIND_COUNT);
    if (!letter) {
        return false;
    }
    piece->kind = (PieceKind)(letter - KIND_LETTERS);
    (*cursor)++;
    return parse_number(cursor, SURFACE_WIDTH, &piece->x) &&
           parse_number(cursor, SURFACE_HEIGHT, &piece->y) &&
           parse_number(cursor, 359, &piece->angle);
}

bool layout_parse(const char *cell, Layout *layout) {
    int used[PIECE_KIND_COUNT] = {0};
    for (layout->count = 0; layout->count < MAX_LAYOUT_PIECES; cell++) {
        Piece *piece = &layout->pieces[layout->count++];
        if (!parse_piece(&cell, piece) || ++used[piece->kind] > FULL_SUPPLY[piece->kind]) {
            return false;
        }
        if (*cell != '|') {
            return *cell == '\0';
        }
    }
    return false;
}

// A bad row is left out here, and named by the content's test.
static void shelve_file(const Asset *file) {
    Tsv table = tsv_parse(file->plain.data);
    for (size_t row = 0; row < table.rows; row++) {
        int picture = picture_find(tsv_cell(&table, row, 0));
        Layout layout = {0};
        if (picture != NONE && layout_parse(tsv_cell(&table, row, 1), &layout)) {
            Shelf *shelf = &shelves[picture];
            shelf->layouts = reallocate(shelf->layouts, (size_t)shelf->count + 1, sizeof layout);
            shelf->layouts[shelf->count++] = layout;
        }
    }
    tsv_free(&table);
}

static const Shelf *shelf_of(int picture) {
    for (size_t i = 0; !has_shelves && i < CONTENT_ASSETS.count; i++) {
        const Asset *file = &CONTENT_ASSETS.files[i];
        if (strncmp(file->path, FILE_PREFIX, strlen(FILE_PREFIX)) == 0) {
            shelve_file(file);
        }
    }
    has_shelves = true;
    return &shelves[picture];
}

int layout_count(int picture) {
    // A restored game can show a picture that the content no longer has.
    return picture == NONE ? 0 : shelf_of(picture)->count;
}

const Layout *layout_at(int picture, int index) {
    return &shelf_of(picture)->layouts[index];
}

int layout_of_round(int picture, int round) {
    int count = layout_count(picture);
    return count > 0 ? round % count : NONE;
}
