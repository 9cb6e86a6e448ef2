#include "room/gallery.h"

#include "base/memory.h"

Gallery gallery_new(void) {
    return (Gallery){.unsaved = json_array()};
}

Gallery gallery_copy(const Gallery *gallery) {
    Gallery copy = *gallery;
    copy.unsaved = json_copy(gallery->unsaved);
    return copy;
}

void gallery_free(Gallery *gallery) {
    json_decref(gallery->unsaved);
}

void gallery_begin_game(Gallery *gallery) {
    gallery_free(gallery);
    *gallery = gallery_new();
}

void gallery_add(Gallery *gallery, const json_t *pictures) {
    for (size_t i = 0; i < json_array_size(pictures) && gallery->size < MAX_GALLERY_PICTURES; i++) {
        json_t *picture = json_array_get(pictures, i);
        json_array_append(gallery->unsaved, picture);
        highlights_offer(&gallery->highlights, gallery->size++, picture);
    }
}

static json_t *wiped_indexes(const Gallery *gallery) {
    json_t *indexes = json_array();
    for (int i = 0; i < gallery->size; i++) {
        if (gallery->wiped[i]) {
            json_array_append_new(indexes, json_integer(i));
        }
    }
    return indexes;
}

void gallery_show(const Gallery *gallery, json_t *view) {
    put_int(view, "gallery", gallery->size);
    put_json(view, "highlights", highlights_view(&gallery->highlights));
    put_json(view, "wiped", wiped_indexes(gallery));
}

void gallery_save(const Gallery *gallery, json_t *saved) {
    put_json(saved, "wiped", wiped_indexes(gallery));
    put_int(saved, "gallery_size", gallery->size);
    put_json(saved, "highlights", highlights_save(&gallery->highlights));
}

Gallery gallery_load(Fields *saved) {
    Gallery gallery = gallery_new();
    gallery.size = fields_int(saved, "gallery_size", 0, MAX_GALLERY_PICTURES);
    gallery.highlights = highlights_load(saved, "highlights", gallery.size);
    int wiped[MAX_GALLERY_PICTURES];
    int count = fields_has(saved, "wiped")
                    ? fields_ints(saved, "wiped", MAX_GALLERY_PICTURES - 1, wiped, COUNT_OF(wiped))
                    : 0;
    for (int i = 0; i < count; i++) {
        gallery.wiped[wiped[i]] = true;
    }
    return gallery;
}
