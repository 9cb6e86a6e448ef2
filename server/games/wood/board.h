// The numbered tiles that a picture is guessed from.
#pragma once

#include "base/fields.h"
#include "base/random.h"
#include "games/game.h"
#include "games/wood/pictures.h"
#include "words/deck.h"

enum {
    BASIC_TILES = 16,
    ADVANCED_TILES = 20,
};

// Pictures are held and stored by name, so that a game outlasts a change to the tiles.
typedef struct {
    // Tile n is at index n - 1.
    char tiles[ADVANCED_TILES][PICTURE_NAME_BYTES];
    int count;
} Board;

// The pictures that a game's boards have had.
typedef struct {
    bool has[PICTURE_COUNT];
} SeenPictures;

// L1, L2, L23
Board board_deal(int tile_count, SeenPictures *seen, Random *random);
const char *board_label(const Board *board, int number, const Language *language);
// A wood game's `translate`.
json_t *board_translate(const char *label, const Play *play);
// An array of {"number","picture","label","cubes"}. The game fills in the cubes.
json_t *board_view(const Board *board, const Language *language);
// Gives a device the shared view's "board" and "last_round" in its first seat's language, if that
// isn't the room's. With one language for all, the seat's own is each tile's "hint".
void board_show_own(const json_t *shared, const SeatSet *viewer, const Play *play, json_t *view);
// A picture for the gallery, to which the game adds its makers and guessers. Takes `table` over.
json_t *board_gallery_picture(const Board *board, int number, json_t *table,
                              const Language *language);

json_t *board_save(const Board *board);
Board board_load(Fields *saved, const char *name);
json_t *seen_pictures_save(const SeenPictures *seen);
SeenPictures seen_pictures_load(Fields *saved, const char *name);
