// Changes one value inside one line's JSON. Changing bytes alone would mostly try the JSON parser.
#include <string.h>

#include "base/buffer.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/random.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static const int64_t NUMBERS[] = {-1,  0,    1,    2,    3,          4,         5,
                                  6,   16,   20,   21,   36,         49,        359,
                                  600, 3000, 4000, 5000, 1000000000, INT32_MAX, INT64_MAX};
static const char *const TEXTS[] = {
    "",       "lobby", "playing", "over",   "look", "build", "tally",    "ready", "perform",
    "result", "away",  "host",    "screen", "draw", "act",   "describe", "own",   "aloud",
    "leglos", "de",    "undo",    "pose",   "ß 🐻",  "\t",    "activity",
};

typedef struct {
    Random *random;
    int seen;
    json_t *parent;
    // The key in an object, or else the index in an array.
    const char *key;
    size_t index;
} Choice;

static void choose_below(json_t *parent, Choice *choice);

// Reservoir sampling gives each value the same chance.
static void consider(json_t *parent, const char *key, size_t index, Choice *choice) {
    if (random_below(choice->random, ++choice->seen) == 0) {
        *choice = (Choice){choice->random, choice->seen, parent, key, index};
    }
    choose_below(key ? json_object_get(parent, key) : json_array_get(parent, index), choice);
}

static void choose_below(json_t *parent, Choice *choice) {
    for (void *at = json_object_iter(parent); at; at = json_object_iter_next(parent, at)) {
        consider(parent, json_object_iter_key(at), 0, choice);
    }
    for (size_t i = 0; i < json_array_size(parent); i++) {
        consider(parent, NULL, i, choice);
    }
}

static json_t *changed(const json_t *value, Random *random) {
    int roll = random_below(random, 8);
    if (roll == 0) {
        return json_is_array(value) ? json_array() : json_null();
    }
    if (json_is_boolean(value) && roll > 1) {
        return json_boolean(json_is_false(value));
    }
    if (json_is_string(value) ? roll > 1 : roll == 1) {
        return json_string(TEXTS[random_below(random, COUNT_OF(TEXTS))]);
    }
    if (json_is_array(value)) {
        return json_array();
    }
    return json_integer(NUMBERS[random_below(random, COUNT_OF(NUMBERS))]);
}

static void change_one_value(json_t *root, Random *random) {
    Choice choice = {.random = random};
    choose_below(root, &choice);
    json_t *item = json_array_get(choice.parent, choice.index);
    int roll = random_below(random, 8);
    if (choice.key && roll == 0) {
        json_object_del(choice.parent, choice.key);
    } else if (choice.key) {
        json_t *value = changed(json_object_get(choice.parent, choice.key), random);
        json_object_set_new(choice.parent, choice.key, value);
    } else if (roll < 2) {
        json_array_remove(choice.parent, choice.index);
    } else if (roll < 4) {
        json_array_append(choice.parent, item);
    } else {
        json_array_set_new(choice.parent, choice.index, changed(item, random));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    Random random = random_from_number(seed);
    if (size == 0 || random_below(&random, 3) == 0) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    size_t start = (size_t)random_below(&random, (int)size);
    while (start > 0 && data[start - 1] != '\n') {
        start--;
    }
    start += data[start] != '{';
    json_error_t parsed;
    json_t *root = json_loadb((char *)data + start, size - start, JSON_DISABLE_EOF_CHECK, &parsed);
    if (!root) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    change_one_value(root, &random);
    size_t end = start + (size_t)parsed.position;
    Buffer out = {0};
    buffer_append(&out, data, start);
    buffer_append_json(&out, root);
    buffer_append(&out, data + end, size - end);
    size = out.size < max_size ? out.size : max_size;
    memcpy(data, out.data, size);
    buffer_free(&out);
    json_decref(root);
    return size;
}
