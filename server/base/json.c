#include "base/json.h"

#include <string.h>

#include "base/limits.h"

json_t *json_index(int index) {
    return index == NONE ? json_null() : json_integer(index);
}

json_t *json_ints(const int *numbers, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(array, json_integer(numbers[i]));
    }
    return array;
}

void put_json(json_t *object, const char *name, json_t *value) {
    json_object_set_new_nocheck(object, name, value);
}

void put_int(json_t *object, const char *name, int64_t number) {
    put_json(object, name, json_integer(number));
}

void put_index(json_t *object, const char *name, int index) {
    put_json(object, name, json_index(index));
}

void put_bool(json_t *object, const char *name, bool value) {
    put_json(object, name, json_boolean(value));
}

void put_text(json_t *object, const char *name, const char *text) {
    put_json(object, name, text ? json_string(text) : json_null());
}

json_t *put_array(json_t *object, const char *name) {
    json_t *array = json_array();
    put_json(object, name, array);
    return array;
}

json_t *put_object(json_t *object, const char *name) {
    json_t *child = json_object();
    put_json(object, name, child);
    return child;
}

json_t *append_object(json_t *array) {
    json_t *child = json_object();
    json_array_append_new(array, child);
    return child;
}

// What can be told of JSON text from its brackets, commas and quotes.
typedef struct {
    int deepest;
    int values;
    bool is_closed;
} Outline;

static Outline outline_of(const char *text, size_t size) {
    Outline outline = {0};
    int depth = 0;
    bool in_string = false;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '"') {
            in_string = !in_string;
        } else if (in_string) {
            i += text[i] == '\\';
        } else {
            bool opens = text[i] == '{' || text[i] == '[';
            depth += opens - (text[i] == '}' || text[i] == ']');
            outline.deepest = depth > outline.deepest ? depth : outline.deepest;
            outline.values += opens || text[i] == ',';
        }
    }
    outline.is_closed = depth == 0 && !in_string;
    return outline;
}

bool json_text_is_modest(const char *text, size_t size) {
    Outline outline = outline_of(text, size);
    return outline.deepest <= MAX_JSON_DEPTH && outline.values <= MAX_JSON_VALUES;
}

bool json_text_is_closed(const char *text) {
    return outline_of(text, strlen(text)).is_closed;
}
