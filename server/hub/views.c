#include "hub/views.h"

#include <string.h>

#include "hub/call.h"
#include "hub/link.h"
#include "room/view.h"

// FNV-1a
static uint64_t hash_of(const Buffer *text) {
    uint64_t hash = UINT64_C(14695981039346656037);
    for (size_t i = 0; i < text->size; i++) {
        hash = (hash ^ (unsigned char)text->data[i]) * UINT64_C(1099511628211);
    }
    return hash;
}

// Writes the view, and returns a hash of all but its `ms_left`. That field is spliced in at the
// end, which saves writing the view twice.
static uint64_t write_view(json_t *view, Buffer *text) {
    json_t *game = json_object_get(view, "game");
    json_t *ms_left = json_incref(json_object_get(game, "ms_left"));
    json_object_del(game, "ms_left");
    buffer_append_json(text, view);
    uint64_t hash = hash_of(text);
    if (ms_left) {
        buffer_truncate(text, text->size - strlen("}}"));
        buffer_format(text, ",\"ms_left\":%" JSON_INTEGER_FORMAT "}}", json_integer_value(ms_left));
    }
    json_decref(ms_left);
    return hash;
}

void views_publish(OpenRoom *open) {
    if (open->hub->is_stopping) {
        return;
    }
    const Room *room = open->committed.room;
    Moment moment = open_room_moment(open, room);
    json_t *call = call_view(open);
    Buffer text = {0};
    for (Link *link = open->links; link && !room->closed; link = link->next) {
        if (!link->welcomed) {
            continue;
        }
        json_t *view = room_view(room, link->device, &moment);
        if (call) {
            json_object_set(json_object_get(view, "room"), "call", call);
        }
        buffer_truncate(&text, 0);
        uint64_t hash = write_view(view, &text);
        json_decref(view);
        if (hash != link->view_hash) {
            link->view_hash = hash;
            link_send_text(link, text.data, text.size);
        }
    }
    json_decref(call);
    buffer_free(&text);
}
