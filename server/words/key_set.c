#include "words/key_set.h"

#include <string.h>

bool next_item(const char **list, Key *item) {
    *list += strspn(*list, "|");
    size_t size = strcspn(*list, "|");
    *item = key_start(*list, size);
    *list += size;
    return size > 0;
}

bool set_has(const json_t *set, const char *key) {
    return json_object_get(set, key) != NULL;
}

void set_add(json_t *set, const char *key) {
    json_object_set_new_nocheck(set, key, json_true());
}
