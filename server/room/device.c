#include "room/device.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum {
    // One for each seat of a class, and some more.
    KNOWN_REPLIES = 48
};

static const char *const STANDING_NAMES[] = {"at_door", "borrower", "member", "removed", NULL};
static const char *const CALL_ACCESS_NAMES[] = {"declined", "undecided", "for_now", "allowed",
                                                NULL};

Device device_new(const Token *token, Standing standing) {
    return (Device){
        .token = token_hash(token->text),
        .standing = standing,
        .call = CALL_UNDECIDED,
        .twin = NONE,
        .left_team = NONE,
        .claim = NONE,
    };
}

Device device_copy(const Device *device) {
    for (int i = 0; i < device->answer_count; i++) {
        json_incref(device->answers[i].reply);
    }
    Device copy = *device;
    copy.answers = duplicate_array(device->answers, device->answer_count, sizeof(Answer));
    return copy;
}

void device_free(Device *device) {
    for (int i = 0; i < device->answer_count; i++) {
        json_decref(device->answers[i].reply);
    }
    free(device->answers);
    device->answers = NULL;
    device->answer_count = 0;
}

bool device_is_inside(const Device *device) {
    return device->standing == STANDING_MEMBER || device->standing == STANDING_BORROWER;
}

bool device_may_call(const Device *device) {
    return device_is_inside(device) && device->call >= CALL_FOR_NOW;
}

void device_note_seat(Device *device, const Seat *seat) {
    text_copy(device->name, sizeof device->name, seat->is_masked ? "" : seat->name);
    device->has_fixed_name = seat->has_fixed_name && !seat->is_pupil;
    device->left_team = seat->team;
}

int64_t device_last_id(const Device *device) {
    return device->answer_count ? device->answers[device->answer_count - 1].id : 0;
}

// Nearly all replies are one of a few, such as {"verdict":"wrong"}. Each takes 300 bytes as a JSON
// object, so equal ones are shared while they are among the latest kinds.
static json_t *share_reply(json_t *reply) {
    static json_t *known[KNOWN_REPLIES];
    static size_t oldest;
    for (size_t i = 0; i < KNOWN_REPLIES; i++) {
        if (json_equal(known[i], reply)) {
            return json_incref(known[i]);
        }
    }
    json_decref(known[oldest]);
    known[oldest] = json_incref(reply);
    oldest = (oldest + 1) % KNOWN_REPLIES;
    return json_incref(reply);
}

void device_remember(Device *device, int64_t id, json_t *reply) {
    if (device->answer_count == REMEMBERED_ANSWERS) {
        json_decref(device->answers[0].reply);
        device->answer_count--;
        memmove(device->answers, device->answers + 1, device->answer_count * sizeof(Answer));
    }
    json_t *kept = json_object_size(reply) > 0 ? share_reply(reply) : NULL;
    device->answers = reallocate(device->answers, device->answer_count + 1, sizeof(Answer));
    device->answers[device->answer_count++] = (Answer){id, kept};
}

const Answer *device_recall(const Device *device, int64_t id) {
    for (int i = 0; i < device->answer_count; i++) {
        if (device->answers[i].id == id) {
            return &device->answers[i];
        }
    }
    return NULL;
}

// Most answers are a bare "ok", and are saved as just their id.
static json_t *save_answer(const Answer *answer) {
    if (!answer->reply) {
        return json_integer(answer->id);
    }
    json_t *saved = json_object();
    put_int(saved, "id", answer->id);
    put_json(saved, "reply", json_incref(answer->reply));
    return saved;
}

json_t *device_save(const Device *device) {
    json_t *saved = json_object();
    put_text(saved, "token_hash", device->token.text);
    put_text(saved, "standing", STANDING_NAMES[device->standing]);
    put_text(saved, "call", CALL_ACCESS_NAMES[device->call]);
    put_index(saved, "twin", device->twin);
    put_text(saved, "name", device->name);
    put_bool(saved, "has_fixed_name", device->has_fixed_name);
    put_index(saved, "left_team", device->left_team);
    put_index(saved, "claim", device->claim);
    put_int(saved, "terms_added", device->terms_added);
    json_t *answers = put_array(saved, "answers");
    for (int i = 0; i < device->answer_count; i++) {
        json_array_append_new(answers, save_answer(&device->answers[i]));
    }
    return saved;
}

Device device_load(Fields *saved, int device_count) {
    Device device = {0};
    fields_copy_text(saved, "token_hash", device.token.text, sizeof device.token.text);
    device.standing = fields_choice(saved, "standing", STANDING_NAMES);
    device.call = fields_choice(saved, "call", CALL_ACCESS_NAMES);
    device.twin = fields_index_or_none(saved, "twin", device_count - 1);
    fields_copy_text(saved, "name", device.name, sizeof device.name);
    device.has_fixed_name = fields_bool_or(saved, "has_fixed_name", false);
    device.left_team = fields_index_or_none(saved, "left_team", MAX_TEAMS - 1);
    device.claim = fields_index(saved, "claim", MAX_SERIAL);
    device.terms_added = fields_int(saved, "terms_added", 0, MAX_SERIAL);
    const json_t *answers = fields_array(saved, "answers", REMEMBERED_ANSWERS);
    for (size_t i = 0; i < json_array_size(answers); i++) {
        const json_t *answer = json_array_get(answers, i);
        const json_t *id = json_is_object(answer) ? json_object_get(answer, "id") : answer;
        fields_require(saved, "answers", json_integer_value(id) > device_last_id(&device));
        fields_require(saved, "answers", json_integer_value(id) <= MAX_SAFE_INTEGER);
        device_remember(&device, json_integer_value(id), json_object_get(answer, "reply"));
    }
    return device;
}
