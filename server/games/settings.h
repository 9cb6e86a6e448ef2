// A game's house rules. Each is declared once, in a table from which it is read, saved and shown.
#pragma once

#include <stddef.h>

#include "games/picture_list.h"
#include "games/roster.h"

typedef enum {
    SETTING_NUMBER,
    SETTING_SWITCH,
    // The index of one of the choices.
    SETTING_CHOICE,
    // A bit for each of the choices.
    SETTING_CHOICES,
    // A seat's number, or NONE.
    SETTING_SEAT,
    // A PictureList in place of the int.
    SETTING_PICTURES,
} SettingKind;

// A table ends in a setting without a name.
typedef struct {
    const char *name;
    // Of its int in the game's state.
    size_t offset;
    SettingKind kind;
    int usual;
    int min;
    int max;
    // They end in NULL.
    const char *const *choices;
    PictureCheck *has_picture;
    // It may also be changed while a game is paused.
    bool in_pause;
    // A number may be null, which is kept as NONE, and a list of choices may be empty.
    bool is_optional;
} Setting;

// The name and offset of a field in the `settings` of a game's state.
#define SETTING(State, field) #field, offsetof(State, settings.field)

void settings_reset(const Setting *table, void *state);
// Changes the settings that are named. With a `roster`, a seat must be in it.
void settings_read(const Setting *table, void *state, Fields *fields, const Roster *roster);
// A seat that has left is given as null.
json_t *settings_json(const Setting *table, const void *state, const Roster *roster);
// Each number's {"min","max"}, and each choice's values.
json_t *settings_ranges(const Setting *table);
