#include "base/refusal.h"

#include "base/english.h"

typedef struct {
    const char *code;
    const char *reason;
} Names;

static const Names NAMES[] = {
#define REFUSAL(constant, code, reason) [REFUSED_##constant] = {code, reason},
#include "base/refusals.def"
#undef REFUSAL
};

json_t *refusal_json_with(Refusal refusal, json_t *details) {
    const Names *names = &NAMES[refusal];
    Buffer message = {0};
    english_write("refusal", names->reason, details, &message);
    json_t *error = json_pack("{ss ss ss}", "code", names->code, "reason", names->reason, "message",
                              message.data);
    json_object_update(error, details);
    buffer_free(&message);
    return error;
}

json_t *refusal_json(Refusal refusal) {
    return refusal_json_with(refusal, NULL);
}

const char *refusal_reason(Refusal refusal) {
    return NAMES[refusal].reason;
}
