#include "games/settings.h"

#include "base/text.h"

static int *place_of(const Setting *setting, const void *state) {
    return (int *)((const char *)state + setting->offset);
}

static PictureList *list_of(const Setting *setting, const void *state) {
    return (PictureList *)((const char *)state + setting->offset);
}

void settings_reset(const Setting *table, void *state) {
    for (const Setting *setting = table; setting->name; setting++) {
        if (setting->kind == SETTING_PICTURES) {
            *list_of(setting, state) = (PictureList){0};
        } else {
            *place_of(setting, state) = setting->usual;
        }
    }
}

static int read_number(const Setting *setting, Fields *fields) {
    if (setting->is_optional && json_is_null(json_object_get(fields->object, setting->name))) {
        return NONE;
    }
    return fields_int(fields, setting->name, setting->min, setting->max);
}

static int read_choices(const Setting *setting, Fields *fields) {
    const json_t *names = fields_array(fields, setting->name, setting->max);
    fields_require(fields, setting->name, setting->is_optional || json_array_size(names) > 0);
    int bits = 0;
    for (size_t i = 0; i < json_array_size(names); i++) {
        int choice = text_index(setting->choices, json_string_value(json_array_get(names, i)));
        fields_require(fields, setting->name, choice >= 0);
        bits |= choice >= 0 ? 1 << choice : 0;
    }
    return bits;
}

static int read_value(const Setting *setting, Fields *fields, const Roster *roster) {
    switch (setting->kind) {
    case SETTING_NUMBER:
        return read_number(setting, fields);
    case SETTING_SWITCH:
        return fields_bool(fields, setting->name);
    case SETTING_CHOICE:
        return fields_choice(fields, setting->name, setting->choices);
    case SETTING_CHOICES:
        return read_choices(setting, fields);
    default:
        break;
    }
    int seat = fields_index(fields, setting->name, MAX_SERIAL);
    fields_require(fields, setting->name, seat == NONE || !roster || roster_find(roster, seat));
    return seat;
}

void settings_read(const Setting *table, void *state, Fields *fields, const Roster *roster) {
    for (const Setting *setting = table; setting->name; setting++) {
        if (!fields_has(fields, setting->name)) {
            continue;
        }
        if (setting->kind == SETTING_PICTURES) {
            *list_of(setting, state) =
                picture_list_read(fields, setting->name, setting->max, setting->has_picture);
        } else {
            *place_of(setting, state) = read_value(setting, fields, roster);
        }
    }
}

static json_t *choices_json(const Setting *setting, int bits) {
    json_t *names = json_array();
    for (int i = 0; setting->choices[i]; i++) {
        if (bits & 1 << i) {
            json_array_append_new(names, json_string(setting->choices[i]));
        }
    }
    return names;
}

static json_t *value_json(const Setting *setting, const void *state, const Roster *roster) {
    if (setting->kind == SETTING_PICTURES) {
        return picture_list_json(list_of(setting, state));
    }
    int value = *place_of(setting, state);
    switch (setting->kind) {
    case SETTING_NUMBER:
        return json_index(value);
    case SETTING_SWITCH:
        return json_boolean(value);
    case SETTING_CHOICE:
        return json_string(setting->choices[value]);
    case SETTING_CHOICES:
        return choices_json(setting, value);
    default:
        return json_index(roster_find(roster, value) ? value : NONE);
    }
}

json_t *settings_json(const Setting *table, const void *state, const Roster *roster) {
    json_t *json = json_object();
    for (const Setting *setting = table; setting->name; setting++) {
        put_json(json, setting->name, value_json(setting, state, roster));
    }
    return json;
}

json_t *settings_ranges(const Setting *table) {
    json_t *json = json_object();
    for (const Setting *setting = table; setting->name; setting++) {
        if (setting->choices) {
            put_json(json, setting->name, choices_json(setting, ~0));
        } else if (setting->kind == SETTING_NUMBER) {
            put_json(json, setting->name,
                     json_pack("{si si}", "min", setting->min, "max", setting->max));
        }
    }
    return json;
}
