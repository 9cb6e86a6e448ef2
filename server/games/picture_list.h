// The pictures of the album that one person has chosen to make for computers, by their names.
#pragma once

#include "games/roster.h"

enum {
    MOST_CHOSEN_PICTURES = 5,
    CHOSEN_NAME_BYTES = 48,
};

typedef struct {
    char names[MOST_CHOSEN_PICTURES][CHOSEN_NAME_BYTES];
    int count;
} PictureList;

typedef bool PictureCheck(const char *name);

// It is empty if the field is absent. No name may come twice. Without `exists`, any name will do.
PictureList picture_list_read(Fields *fields, const char *name, int most, PictureCheck *exists);
json_t *picture_list_json(const PictureList *list);
// A choice holds for one game, and only for a person who is alone with computers. This empties the
// setting, and returns the list that the game is to follow.
PictureList picture_list_take(PictureList *setting, const Roster *roster);
// Adds to the view's "chosen", which tells at the end how each has fared.
void picture_list_show(json_t *view, const char *name, bool was_guessed);
