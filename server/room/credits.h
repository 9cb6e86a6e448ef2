// The names in the gallery. A stored picture or summary has those of its time, and is shown with
// today's: a rename reaches it, and so does the family filter.
#pragma once

#include "games/game.h"

typedef struct {
    // No seat from this number on is named in the gallery.
    int seat_count;
    // {"seat","name"} for each renamed seat, so that its new name outlasts it. The array is shared
    // between copies, so it is replaced and never changed.
    json_t *new_names;
} Credits;

Credits credits_new(void);
// For when these seats may be named in the gallery.
void credits_note_seats(Credits *credits, const Roster *roster);
void credits_note_rename(Credits *credits, const Seat *seat);

// These add names to the seats that a game has given.
void credits_sign_picture(json_t *picture, const Roster *roster);
void credits_sign_summary(json_t *summary, const Roster *roster);
// These bring the names in what was stored up to date.
void credits_update_picture(const Credits *credits, json_t *picture, const Play *play);
void credits_update_summary(const Credits *credits, json_t *summary, const Play *play);

void credits_save(const Credits *credits, json_t *saved);
Credits credits_load(Fields *saved);
