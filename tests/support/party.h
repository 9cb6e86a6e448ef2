// A room on the real hub, with devices that a test plays and a clock that it turns. Messages are
// printf-style JSON in which ' stands for ".
#pragma once

#include "base/limits.h"
#include "hub/hub.h"
#include "support/check.h"
#include "support/memory_store.h"

typedef struct Party Party;

typedef struct {
    Party *party;
    // NULL while it is disconnected.
    Link *link;
    Token token;
    int last_id;
    // Every message that it has got, and the latest view among them.
    json_t *heard;
    const json_t *view;
} Phone;

struct Party {
    Hub *hub;
    MemoryStore store;
    uint64_t seed;
    int64_t now_ms;
    RoomCode code;
    // The first is the host.
    Phone phones[MAX_DEVICES + 2];
    int phone_count;
    bool disk_is_full;
    bool disk_is_stalled;
    bool reads_are_stalled;
    // The address that phones connect from. Without one, no budget applies.
    Account *account;
};

// A room in which phone n holds seat n. With no players, the host is there without a seat.
Party *party_new(const char *game, int players, uint64_t seed);
void party_free(Party *party);
Phone *party_host(Party *party);
// Connects a new device, which the host lets in if the room is locked.
Phone *party_add_phone(Party *party);
// Connects a new device, which knocks with this name unless that is NULL.
Phone *party_add_knocker(Party *party, const char *name);
// Finishes the commits and reads that wait, and delivers all frames.
void party_settle(Party *party);
void party_wait(Party *party, int64_t duration_ms);
// Loses all that isn't stored, and reconnects those who were connected.
void party_crash(Party *party);
void party_crash_for(Party *party, int64_t duration_ms);
// A new device, whose hello has these fields.
Phone *party_add_phone_with(Party *party, const char *fields);

void phone_connect(Phone *phone);
void phone_disconnect(Phone *phone);
int phone_device(const Phone *phone);
bool phone_is_at_door(const Phone *phone);
void phone_send_text(Phone *phone, const char *text);
void phone_send(Phone *phone, const char *format, ...) __attribute__((format(printf, 2, 3)));

// These send the fields in `format` with the next id, and return the answer, or NULL if there is
// none yet. A move also has the phone's first seat and its view's prompt, unless it names others.
const json_t *command(Phone *phone, const char *type, const char *format, ...);
const json_t *move(Phone *phone, const char *type, const char *format, ...);

// The latest message of this type, or NULL.
const json_t *phone_last(const Phone *phone, const char *type);
int phone_count_heard(const Phone *phone, const char *type);

// Follows a printf-style path such as "game.players.0.score". NULL if it leads nowhere.
const json_t *at(const json_t *value, const char *format, ...);
#define seen(phone, ...) at((phone)->view, __VA_ARGS__)
#define seen_int(phone, ...) as_int(seen(phone, __VA_ARGS__))
#define seen_text(phone, ...) as_text(seen(phone, __VA_ARGS__))
#define seen_size(phone, ...) ((int)json_array_size(seen(phone, __VA_ARGS__)))
// These fail the test for another type.
int as_int(const json_t *value);
const char *as_text(const json_t *value);

// "ok", or a refusal's reason.
const char *outcome_of(const json_t *answer);
#define assert_ok(answer) assert_string_equal(outcome_of(answer), "ok")
#define assert_refused(answer, reason) assert_string_equal(outcome_of(answer), reason)
