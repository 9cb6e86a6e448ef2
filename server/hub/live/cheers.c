#include "hub/live/cheers.h"

#include "hub/state/link.h"
#include "room/cheering.h"

static const Rate DEVICE_RATE = {CHEERS_PER_SECOND, 1000, CHEER_BURST};
static const Rate ROOM_RATE = {ROOM_CHEERS_PER_SECOND, 1000, ROOM_CHEER_BURST};

enum {
    // A reader that is this far behind gets none, since a full queue would cost it its connection.
    BEHIND_BYTES = 64 * 1024,
};

static void send_to_all(OpenRoom *open, int seat, int kind) {
    Buffer text = {0};
    buffer_format(&text, "{\"type\":\"cheer\",\"seat\":%d,\"kind\":%d}", seat, kind);
    for (Link *link = open->links; link; link = link->next) {
        if (link->is_inside && link->outbox.size < BEHIND_BYTES) {
            link_send_text(link, &text);
        }
    }
    buffer_free(&text);
}

// G1
static Refusal pass_on(Link *link, const json_t *message) {
    OpenRoom *open = link->open;
    Fields fields = fields_of(message);
    int seat = fields_int(&fields, "seat", 0, MAX_SERIAL);
    int kind = fields_int(&fields, "kind", 0, CHEER_KINDS - 1);
    if (!fields_ok(&fields)) {
        return REFUSED_BAD_FIELD;
    }
    Refusal refusal = room_check_cheer(open_room_latest(open)->room, link->device, seat);
    if (refusal) {
        return refusal;
    }
    if (!rate_take(&link->meters.cheers, DEVICE_RATE, open->hub->now_ms)) {
        return REFUSED_TOO_FAST;
    }
    // In a storm of applause one more is not missed, and its sender has done nothing wrong.
    if (rate_take(&open->cheers, ROOM_RATE, open->hub->now_ms)) {
        send_to_all(open, seat, kind);
    }
    return ACCEPTED;
}

void cheers_receive(Link *link, const json_t *message) {
    Refusal refusal = pass_on(link, message);
    if (refusal) {
        link_complain(link, refusal);
    }
}
