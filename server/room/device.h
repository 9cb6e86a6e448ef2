// One browser, and the answers that it may ask for again.
#pragma once

#include "base/fields.h"
#include "base/limits.h"
#include "room/token.h"

typedef struct {
    int64_t id;
    // The answer's extra fields, or NULL. They are shared between copies, and never changed.
    json_t *reply;
} Answer;

typedef struct {
    TokenHash token;
    bool kicked;
    // The name of its last seat, by which the host knows a kicked device.
    char last_name[TEXT_BYTES(MAX_NAME_LENGTH)];
    // The host has let it into the call without a seat.
    bool admitted;
    // The team of a seat that it has left in this game, or NONE.
    int left_team;
    // The seat that it asks to take over, or NONE.
    int claim;
    int terms_added;
    // The latest accepted commands, oldest first: up to REMEMBERED_ANSWERS.
    Answer *answers;
    int answer_count;
} Device;

Device device_new(const Token *token);
Device device_copy(const Device *device);
void device_free(Device *device);

int64_t device_last_id(const Device *device);
void device_remember(Device *device, int64_t id, json_t *reply);
// NULL if it is forgotten, or was never accepted.
const Answer *device_recall(const Device *device, int64_t id);

json_t *device_save(const Device *device);
Device device_load(Fields *saved);
