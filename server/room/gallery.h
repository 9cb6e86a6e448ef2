// What a room knows of its gallery. The pictures themselves are stored apart from the room.
#pragma once

#include "base/limits.h"
#include "room/highlights.h"

typedef struct {
    int size;
    Highlights highlights;
    bool wiped[MAX_GALLERY_PICTURES];
    // The last pictures, until a commit takes them.
    json_t *unsaved;
} Gallery;

Gallery gallery_new(void);
Gallery gallery_copy(const Gallery *gallery);
void gallery_free(Gallery *gallery);

void gallery_begin_game(Gallery *gallery);
// Adds the pictures in this array, as far as there is space.
void gallery_add(Gallery *gallery, const json_t *pictures);

// These add the gallery's fields to a room's view and snapshot.
void gallery_show(const Gallery *gallery, json_t *view);
void gallery_save(const Gallery *gallery, json_t *saved);
Gallery gallery_load(Fields *saved);
