// Builds JSON a field a line.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

// No seat, team, device or other index. It is `null` in JSON.
enum {
    NONE = -1
};

json_t *json_index(int index);
json_t *json_ints(const int *numbers, int count);

// Takes over the reference to `value`.
void put_json(json_t *object, const char *name, json_t *value);
void put_int(json_t *object, const char *name, int64_t number);
void put_index(json_t *object, const char *name, int index);
void put_bool(json_t *object, const char *name, bool value);
// NULL is written as null.
void put_text(json_t *object, const char *name, const char *text);

// These add an empty child and return it, to be filled.
json_t *put_array(json_t *object, const char *name);
json_t *put_object(json_t *object, const char *name);
json_t *append_object(json_t *array);
