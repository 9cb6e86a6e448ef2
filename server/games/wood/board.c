#include "games/wood/board.h"

#include "base/text.h"
#include "games/play_languages.h"

typedef struct {
    int pictures[ADVANCED_TILES];
    int count;
} Deal;

static bool fits(const Deal *deal, int picture, bool strictly) {
    for (int i = 0; i < deal->count; i++) {
        int other = deal->pictures[i];
        if (strictly ? pictures_clash(other, picture) : other == picture) {
            return false;
        }
    }
    return true;
}

Board board_deal(int tile_count, SeenPictures *seen, Random *random) {
    int pile[PICTURE_COUNT];
    for (int i = 0; i < PICTURE_COUNT; i++) {
        pile[i] = i;
    }
    random_shuffle(random, pile, PICTURE_COUNT);

    Deal deal = {0};
    // The second pass is for a game so long, or with so many look-alikes, that the first falls
    // short.
    for (int i = 0; i < 2 * PICTURE_COUNT && deal.count < tile_count; i++) {
        int picture = pile[i % PICTURE_COUNT];
        bool strictly = i < PICTURE_COUNT;
        if (!(strictly && seen->has[picture]) && fits(&deal, picture, strictly)) {
            deal.pictures[deal.count++] = picture;
        }
    }

    Board board = {.count = deal.count};
    for (int i = 0; i < deal.count; i++) {
        seen->has[deal.pictures[i]] = true;
        text_copy(board.tiles[i], PICTURE_NAME_BYTES, picture_name(deal.pictures[i]));
    }
    return board;
}

const char *board_label(const Board *board, int number, const Language *language) {
    return picture_label(board->tiles[number - 1], language_code(language));
}

json_t *board_translate(const char *label, const Play *play) {
    const char *picture = picture_with_label(label, language_code(play->language));
    json_t *labels = json_object();
    for (int i = 0; picture && i < play->spoken.count; i++) {
        const char *code = language_code(play->spoken.items[i]);
        put_text(labels, code, picture_label(picture, code));
    }
    return labels;
}

json_t *board_view(const Board *board, const Language *language) {
    json_t *view = json_array();
    for (int number = 1; number <= board->count; number++) {
        json_t *tile = append_object(view);
        put_int(tile, "number", number);
        put_text(tile, "picture", board->tiles[number - 1]);
        put_text(tile, "label", board_label(board, number, language));
        put_array(tile, "cubes");
    }
    return view;
}

static json_t *relabelled(const json_t *tiles, const Language *own, bool as_hint) {
    json_t *copy = json_deep_copy(tiles);
    for (size_t i = 0; i < json_array_size(copy); i++) {
        json_t *tile = json_array_get(copy, i);
        const char *picture = json_string_value(json_object_get(tile, "picture"));
        put_text(tile, as_hint ? "hint" : "label", picture_label(picture, language_code(own)));
    }
    return copy;
}

void board_show_own(const json_t *shared, const SeatSet *viewer, const Play *play, json_t *view) {
    const Language *own = play_own_language(play, viewer->count ? viewer->numbers[0] : NONE);
    if (own == play->language) {
        return;
    }
    put_json(view, "board", relabelled(json_object_get(shared, "board"), own, play->one_language));
    json_t *last_round = json_copy(json_object_get(shared, "last_round"));
    if (last_round) {
        put_json(last_round, "board",
                 relabelled(json_object_get(last_round, "board"), own, play->one_language));
        put_json(view, "last_round", last_round);
    }
}

json_t *board_gallery_picture(const Board *board, int number, json_t *table,
                              const Language *language) {
    json_t *picture = json_object();
    put_text(picture, "kind", "wood");
    put_text(picture, "term", board_label(board, number, language));
    put_text(picture, "picture", board->tiles[number - 1]);
    put_json(picture, "table", table);
    return picture;
}

json_t *board_save(const Board *board) {
    json_t *saved = json_array();
    for (int i = 0; i < board->count; i++) {
        put_text(append_object(saved), "picture", board->tiles[i]);
    }
    return saved;
}

Board board_load(Fields *saved, const char *name) {
    const json_t *tiles = fields_array(saved, name, ADVANCED_TILES);
    Board board = {.count = (int)json_array_size(tiles)};
    for (int i = 0; i < board.count; i++) {
        Fields tile = fields_item(saved, tiles, i);
        fields_copy_text(&tile, "picture", board.tiles[i], PICTURE_NAME_BYTES);
    }
    return board;
}

json_t *seen_pictures_save(const SeenPictures *seen) {
    json_t *names = json_array();
    for (int picture = 0; picture < PICTURE_COUNT; picture++) {
        if (seen->has[picture]) {
            json_array_append_new(names, json_string(picture_name(picture)));
        }
    }
    return names;
}

SeenPictures seen_pictures_load(Fields *saved, const char *name) {
    const json_t *names = fields_array(saved, name, PICTURE_COUNT);
    SeenPictures seen = {0};
    for (size_t i = 0; i < json_array_size(names); i++) {
        int picture = picture_find(json_string_value(json_array_get(names, i)));
        if (picture != NONE) {
            seen.has[picture] = true;
        }
    }
    return seen;
}
