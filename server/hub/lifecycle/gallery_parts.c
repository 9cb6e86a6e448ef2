#include "hub/lifecycle/gallery_parts.h"

static void store_json(Commit *commit, PartKind kind, int number, const json_t *value) {
    Buffer body = {0};
    buffer_append_json(&body, value);
    parts_add(&commit->parts, (Part){kind, number, 0, body.data});
}

// The picture that is unsaved at this place, and its index. NULL if it is wiped already.
static const json_t *unsaved_picture(const Gallery *gallery, size_t place, int *index) {
    *index = gallery->picture_count - (int)(json_array_size(gallery->unsaved_pictures) - place);
    return gallery_is_wiped(gallery, *index) ? NULL
                                             : json_array_get(gallery->unsaved_pictures, place);
}

static void store_unsaved(Commit *commit, const Gallery *gallery) {
    for (size_t i = 0; i < json_array_size(gallery->unsaved_pictures); i++) {
        int index = 0;
        const json_t *picture = unsaved_picture(gallery, i, &index);
        if (picture) {
            store_json(commit, PART_PICTURE, index, picture);
        }
    }
    int count = (int)json_array_size(gallery->unsaved_summaries);
    for (int i = 0; i < count; i++) {
        store_json(commit, PART_SUMMARY, gallery->summary_count - count + i,
                   json_array_get(gallery->unsaved_summaries, i));
    }
}

static bool keeps_ink(const Gallery *gallery, int prompt) {
    for (size_t i = 0; i < json_array_size(gallery->unsaved_pictures); i++) {
        int index = 0;
        const json_t *named = json_object_get(unsaved_picture(gallery, i, &index), "prompt");
        if (named && json_integer_value(named) == prompt) {
            return true;
        }
    }
    return false;
}

static int first_open_prompt(const Room *room) {
    return room->phase == ROOM_PLAYING ? room->prompt : room->prompt + 1;
}

// Ink outlasts its prompt only as a picture's.
static void erase_unwanted(Commit *commit, const Room *room, const Room *before) {
    const Gallery *gallery = &room->gallery;
    for (int prompt = first_open_prompt(before); prompt < first_open_prompt(room); prompt++) {
        if (!keeps_ink(gallery, prompt)) {
            parts_add(&commit->erased, (Part){.kind = PART_INK, .number = prompt});
        }
    }
    for (size_t i = 0; i < json_array_size(gallery->unerased); i++) {
        int index = (int)json_integer_value(json_array_get(gallery->unerased, i));
        parts_add(&commit->erased, (Part){.kind = PART_PICTURE, .number = index});
    }
}

void gallery_parts_add_to_commit(Commit *commit, Room *room, const Room *before) {
    store_unsaved(commit, &room->gallery);
    erase_unwanted(commit, room, before);
    gallery_mark_stored(&room->gallery);
}
