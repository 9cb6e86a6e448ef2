// One browser: where it stands with the room, and the answers that it may ask for again.
#pragma once

#include "base/fields.h"
#include "base/limits.h"
#include "base/rate.h"
#include "games/roster.h"
#include "room/token.h"

typedef struct {
    int64_t id;
    // The answer's extra fields, or NULL. They are shared between copies, and never changed.
    json_t *reply;
} Answer;

typedef enum {
    STANDING_AT_DOOR,
    // It came in to play on for a lost device, and is inside for as long as it has those seats.
    STANDING_BORROWER,
    STANDING_MEMBER,
    STANDING_REMOVED,
} Standing;

// From least to most.
typedef enum {
    CALL_DECLINED,
    CALL_UNDECIDED,
    // It was let in while the first host was away, and must ask again once that is back.
    CALL_FOR_NOW,
    CALL_ALLOWED,
} CallAccess;

typedef struct {
    TokenHash token;
    Standing standing;
    CallAccess call;
    // The same browser's other device, which is its TV page or its player's page, or NONE.
    int twin;
    // How the host knows it without a seat: by the name that it knocked with, or that its last seat
    // had.
    char name[TEXT_BYTES(MAX_NAME_LENGTH)];
    // The host gave it that name, so its next seat has it too.
    bool has_fixed_name;
    // The team of a seat that it has left in this game, or NONE.
    int left_team;
    // The seat that it asks to take over, or NONE.
    int claim;
    // When it last knocked or claimed a seat, and how often. These two are not stored.
    int64_t asked_at_ms;
    RateMeter asking;
    int terms_added;
    // The latest accepted commands, oldest first: up to REMEMBERED_ANSWERS.
    Answer *answers;
    int answer_count;
} Device;

Device device_new(const Token *token, Standing standing);
Device device_copy(const Device *device);
void device_free(Device *device);

bool device_is_inside(const Device *device);
bool device_may_call(const Device *device);
// Keeps what must outlast a seat that it is losing.
void device_note_seat(Device *device, const Seat *seat);

int64_t device_last_id(const Device *device);
void device_remember(Device *device, int64_t id, json_t *reply);
// NULL if it is forgotten, or was never accepted.
const Answer *device_recall(const Device *device, int64_t id);

json_t *device_save(const Device *device);
Device device_load(Fields *saved, int device_count);
