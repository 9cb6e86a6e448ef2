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

// Whether a client's JSON is within MAX_JSON_DEPTH and MAX_JSON_VALUES. The parser recurses, and
// needs some 100 bytes a value, so this is checked before it runs.
bool json_text_is_modest(const char *text, size_t size);
// Whether each bracket and quote is closed, which shows at little cost that a text wasn't cut off.
bool json_text_is_closed(const char *text);
