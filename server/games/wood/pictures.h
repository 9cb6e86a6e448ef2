// The pictures in content/pictures/. Pictures 2n and 2n + 1 are the sides of tile n.
#pragma once

#include <stdbool.h>

enum {
    PICTURE_COUNT = 184,
    PICTURE_NAME_BYTES = 48,
};

// The icon's name.
const char *picture_name(int picture);
// Returns NONE for an unknown name.
int picture_find(const char *name);
// What players call the picture with this icon's name. Falls back on that name.
const char *picture_label(const char *name, const char *language_code);
// The icon's name for a label, or NULL.
const char *picture_with_label(const char *label, const char *language_code);
// Whether two pictures must not share a board: one tile's sides, or look-alikes.
bool pictures_clash(int left, int right);
