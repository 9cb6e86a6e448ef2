#include "hub/input/queries.h"

#include "base/memory.h"
#include "base/text.h"
#include "hub/input/pictures.h"
#include "hub/live/call.h"
#include "hub/live/tickets.h"
#include "hub/state/link.h"

// Ink at a screen's rate costs three times the messages, so a busy server asks for batches.
static Refusal ping(Link *link, const json_t *message) {
    (void)message;
    link->pings = true;
    json_t *pong = json_pack("{ss}", "type", "pong");
    if (link->open->hub->stats.links > MAX_QUIET_CONNECTIONS) {
        json_object_set_new(pong, "busy", json_true());
    }
    link_send(link, pong);
    return ACCEPTED;
}

static Refusal get_ink(Link *link, const json_t *message) {
    (void)message;
    link->ink_cursor = 0;
    link->owes_ink_synced = true;
    link_wake(link);
    return ACCEPTED;
}

// Only the host gets the list, so its frame is never looked for.
enum {
    TERMS_KEY = -1
};

static Refusal get_terms(Link *link, const json_t *message) {
    (void)message;
    const Room *room = link->open->committed.room;
    if (link->device != room->host_device) {
        return REFUSED_HOST_ONLY;
    }
    Buffer text = {0};
    buffer_append_text(&text, "{\"type\":\"terms\",\"terms\":");
    term_list_write(room->listed_terms ? &room->listed_terms->list : &(TermList){0}, &text);
    buffer_append_text(&text, ",\"from_guests\":");
    buffer_append_json(&text, room->guest_terms);
    buffer_append_text(&text, "}");
    Refusal refusal = link_send_any_size(link, TERMS_KEY, &text);
    buffer_free(&text);
    return refusal;
}

typedef struct {
    const char *type;
    Refusal (*answer)(Link *link, const json_t *message);
} Query;

static const Query QUERIES[] = {
    {"ping", ping},
    {"get_ink", get_ink},
    {"get_terms", get_terms},
    {"get_picture", pictures_send},
    {"get_summary", pictures_send_summary},
    {"get_ticket", tickets_issue},
    {"call_join", call_join},
    {"call_leave", call_leave},
};

bool queries_answer(Link *link, const char *type, const json_t *message) {
    for (size_t i = 0; i < COUNT_OF(QUERIES); i++) {
        if (text_equal(QUERIES[i].type, type)) {
            Refusal refusal = QUERIES[i].answer(link, message);
            if (refusal) {
                link_complain(link, refusal);
            }
            return true;
        }
    }
    return false;
}
