#include "room/gallery.h"

#include "games/play_languages.h"

Gallery gallery_new(void) {
    return (Gallery){.credits = credits_new(), .wiped = json_array()};
}

Gallery gallery_copy(const Gallery *gallery) {
    json_incref(gallery->credits.new_names);
    json_incref(gallery->wiped);
    json_incref(gallery->unsaved_pictures);
    json_incref(gallery->unsaved_summaries);
    json_incref(gallery->unerased);
    return *gallery;
}

void gallery_mark_stored(Gallery *gallery) {
    json_decref(gallery->unsaved_pictures);
    json_decref(gallery->unsaved_summaries);
    json_decref(gallery->unerased);
    gallery->unsaved_pictures = gallery->unsaved_summaries = gallery->unerased = NULL;
}

void gallery_free(Gallery *gallery) {
    json_decref(gallery->credits.new_names);
    json_decref(gallery->wiped);
    gallery_mark_stored(gallery);
}

// Takes the item over. NULL is an empty array.
static void insert_shared(json_t **array, size_t place, json_t *item) {
    json_t *longer = *array ? json_copy(*array) : json_array();
    json_array_insert_new(longer, place, item);
    json_decref(*array);
    *array = longer;
}

static void append_shared(json_t **array, json_t *item) {
    insert_shared(array, json_array_size(*array), item);
}

static bool is_full(const Gallery *gallery) {
    return gallery->picture_count == MAX_GALLERY_PICTURES ||
           gallery->summary_count == MAX_GALLERY_GAMES;
}

void gallery_begin_game(Gallery *gallery) {
    gallery->first_of_game = gallery->picture_count;
    gallery->highlights = (Highlights){0};
}

static void note_origin(Gallery *gallery, json_t *entry, const Play *play, int match) {
    put_int(entry, "match", match);
    put_text(entry, "language", language_code(play->language));
    credits_note_seats(&gallery->credits, play->roster);
}

// Those that take their place get the same indexes, and so overwrite what is stored.
static void take_back_latest(Gallery *gallery) {
    json_t *unsaved =
        gallery->unsaved_pictures ? json_copy(gallery->unsaved_pictures) : json_array();
    for (; gallery->picture_count > gallery->first_of_latest; gallery->picture_count--) {
        if (json_array_size(unsaved) > 0) {
            json_array_remove(unsaved, json_array_size(unsaved) - 1);
        }
    }
    json_decref(gallery->unsaved_pictures);
    gallery->unsaved_pictures = unsaved;
    highlights_drop_from(&gallery->highlights, gallery->first_of_latest);
}

void gallery_add_pictures(Gallery *gallery, const Game *game, const Play *play, int match) {
    if (json_array_size(play->gallery_pictures) == 0) {
        return;
    }
    if (play->amends_gallery) {
        take_back_latest(gallery);
    }
    gallery->first_of_latest = gallery->picture_count;
    for (size_t i = 0; i < json_array_size(play->gallery_pictures) && !is_full(gallery); i++) {
        json_t *picture = json_array_get(play->gallery_pictures, i);
        note_origin(gallery, picture, play, match);
        play_add_translations(play, game, picture);
        credits_sign_picture(picture, play->roster);
        append_shared(&gallery->unsaved_pictures, json_incref(picture));
        highlights_offer(&gallery->highlights, gallery->picture_count++, picture);
    }
}

static bool has_points_or_words(const json_t *summary) {
    const json_t *scores = json_object_get(summary, "scores");
    for (size_t i = 0; i < json_array_size(scores); i++) {
        if (json_integer_value(json_object_get(json_array_get(scores, i), "score")) != 0) {
            return true;
        }
    }
    return json_array_size(json_object_get(summary, "words")) > 0;
}

void gallery_end_game(Gallery *gallery, const Game *game, const void *state, const Play *play,
                      int match) {
    int picture_count = gallery->picture_count - gallery->first_of_game;
    json_t *summary = game->summary(state, play);
    if (picture_count == 0 && (is_full(gallery) || !has_points_or_words(summary))) {
        json_decref(summary);
        return;
    }
    put_text(summary, "game", game->name);
    put_int(summary, "first_picture", gallery->first_of_game);
    put_int(summary, "pictures", picture_count);
    note_origin(gallery, summary, play, match);
    credits_sign_summary(summary, play->roster);
    append_shared(&gallery->unsaved_summaries, summary);
    gallery->summary_count++;
}

// How many wiped pictures come before this index.
static size_t wiped_before(const Gallery *gallery, int index) {
    size_t count = 0;
    while (count < json_array_size(gallery->wiped) &&
           json_integer_value(json_array_get(gallery->wiped, count)) < index) {
        count++;
    }
    return count;
}

bool gallery_is_wiped(const Gallery *gallery, int index) {
    const json_t *next = json_array_get(gallery->wiped, wiped_before(gallery, index));
    return next && json_integer_value(next) == index;
}

void gallery_wipe(Gallery *gallery, int index) {
    if (!gallery_is_wiped(gallery, index)) {
        insert_shared(&gallery->wiped, wiped_before(gallery, index), json_integer(index));
        append_shared(&gallery->unerased, json_integer(index));
    }
}

void gallery_show(const Gallery *gallery, json_t *view) {
    put_int(view, "gallery", gallery->picture_count);
    put_int(view, "summaries", gallery->summary_count);
    put_bool(view, "gallery_full", is_full(gallery));
    put_json(view, "highlights", highlights_view(&gallery->highlights));
    put_json(view, "wiped", json_incref(gallery->wiped));
}

void gallery_save(const Gallery *gallery, json_t *saved) {
    put_int(saved, "gallery_size", gallery->picture_count);
    put_int(saved, "summary_count", gallery->summary_count);
    put_int(saved, "first_of_game", gallery->first_of_game);
    put_int(saved, "first_of_latest", gallery->first_of_latest);
    put_int(saved, "earliest_match", gallery->earliest_match);
    put_json(saved, "highlights", highlights_save(&gallery->highlights));
    put_json(saved, "wiped", json_incref(gallery->wiped));
    credits_save(&gallery->credits, saved);
}

static json_t *load_wiped(Fields *saved, int picture_count) {
    const json_t *wiped = fields_array_or_empty(saved, "wiped", (size_t)picture_count);
    json_int_t last = NONE;
    for (size_t i = 0; i < json_array_size(wiped); i++) {
        const json_t *index = json_array_get(wiped, i);
        fields_require(saved, "wiped", json_is_integer(index) && json_integer_value(index) > last);
        last = json_integer_value(index);
    }
    fields_require(saved, "wiped", last < picture_count);
    return wiped ? json_deep_copy(wiped) : json_array();
}

Gallery gallery_load(Fields *saved) {
    int count = fields_int(saved, "gallery_size", 0, MAX_GALLERY_PICTURES);
    int match = fields_int(saved, "match", 0, MAX_SERIAL);
    Gallery gallery = {.picture_count = count};
    gallery.summary_count = fields_int_or(saved, "summary_count", 0, MAX_GALLERY_GAMES, 0);
    gallery.first_of_game = fields_int_or(saved, "first_of_game", 0, count, 0);
    gallery.first_of_latest = fields_int_or(saved, "first_of_latest", 0, count, count);
    gallery.earliest_match = fields_int_or(saved, "earliest_match", 0, MAX_SERIAL, match);
    gallery.highlights = highlights_load(saved, "highlights", count);
    gallery.credits = credits_load(saved);
    gallery.wiped = load_wiped(saved, count);
    // A release that kept no summaries only hid the pictures that were wiped.
    if (!fields_has(saved, "summary_count")) {
        gallery.unerased = json_incref(gallery.wiped);
    }
    return gallery;
}
