// What a room knows of its gallery: the pictures of all its games, and a summary of each game. Both
// are stored apart from the room.
#pragma once

#include "room/credits.h"
#include "room/highlights.h"

// The arrays are shared between copies, so they are replaced and never changed.
typedef struct {
    int picture_count;
    int summary_count;
    // The index of the latest game's first picture.
    int first_of_game;
    // The index of the first of the pictures that the game gave last, which it may amend.
    int first_of_latest;
    // The game of the pictures that don't name theirs, which an earlier release has stored.
    int earliest_match;
    // Of the latest game.
    Highlights highlights;
    Credits credits;
    // Indexes, in rising order.
    json_t *wiped;

    // What the next commit has to store, and the indexes that it has to erase.
    json_t *unsaved_pictures;
    json_t *unsaved_summaries;
    json_t *unerased;
} Gallery;

Gallery gallery_new(void);
Gallery gallery_copy(const Gallery *gallery);
void gallery_free(Gallery *gallery);

void gallery_begin_game(Gallery *gallery);
// Adds the pictures that the game has just left, as far as there is space.
void gallery_add_pictures(Gallery *gallery, const Game *game, const Play *play, int match);
// Adds the summary of a game that is over, unless nothing came of it.
void gallery_end_game(Gallery *gallery, const Game *game, const void *state, const Play *play,
                      int match);

void gallery_wipe(Gallery *gallery, int index);
bool gallery_is_wiped(const Gallery *gallery, int index);
// For the commit that has taken what was unsaved or unerased.
void gallery_mark_stored(Gallery *gallery);

// These add the gallery's fields to a room's view and snapshot.
void gallery_show(const Gallery *gallery, json_t *view);
void gallery_save(const Gallery *gallery, json_t *saved);
Gallery gallery_load(Fields *saved);
