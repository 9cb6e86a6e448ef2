#include "games/picture_list.h"

#include <string.h>

#include "base/text.h"

static bool has_name(const PictureList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (text_equal(list->names[i], name)) {
            return true;
        }
    }
    return false;
}

PictureList picture_list_read(Fields *fields, const char *name, int most, PictureCheck *exists) {
    const json_t *items = fields_array_or_empty(fields, name, (size_t)most);
    PictureList list = {0};
    for (size_t i = 0; i < json_array_size(items); i++) {
        const char *picture = json_string_value(json_array_get(items, i));
        bool is_sound = picture && strlen(picture) < CHOSEN_NAME_BYTES &&
                        !has_name(&list, picture) && (!exists || exists(picture));
        fields_require(fields, name, is_sound);
        if (is_sound) {
            text_copy(list.names[list.count++], CHOSEN_NAME_BYTES, picture);
        }
    }
    return list;
}

json_t *picture_list_json(const PictureList *list) {
    json_t *names = json_array();
    for (int i = 0; i < list->count; i++) {
        json_array_append_new(names, json_string(list->names[i]));
    }
    return names;
}

PictureList picture_list_take(PictureList *setting, const Roster *roster) {
    PictureList taken = roster_only_person(roster) ? *setting : (PictureList){0};
    *setting = (PictureList){0};
    return taken;
}

void picture_list_show(json_t *view, const char *name, bool was_guessed) {
    json_t *pictures = json_object_get(view, "chosen");
    json_t *entry = append_object(pictures ? pictures : put_array(view, "chosen"));
    put_text(entry, "name", name);
    put_bool(entry, "guessed", was_guessed);
}
