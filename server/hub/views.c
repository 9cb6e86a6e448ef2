#include "hub/views.h"

#include "base/json_writer.h"
#include "hub/budget.h"
#include "hub/call.h"
#include "hub/link.h"
#include "room/view.h"

enum {
    // Copying and sending are cheaper than building and writing, but not free.
    COPIED_BYTES_PER_WRITTEN = 10
};

// What is built and written once for all devices.
typedef struct {
    RoomContext context;
    // One device's message after the other. All begin alike, up to `shared_size`.
    Buffer message;
    size_t shared_size;
    uint64_t shared_hash;
    // These two are NULL in the lobby.
    json_t *game;
    WrittenJson *written_game;
    // A client counts this down by itself, so it is no part of the hash.
    int64_t ms_left;
    int64_t bytes_written;
} Edition;

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ (hash >> 32);
}

// Of the text from `start` on, eight bytes at a time.
static uint64_t hash_of(uint64_t hash, const Buffer *text, size_t start) {
    size_t i = start;
    for (uint64_t word; i + sizeof word <= text->size; i += sizeof word) {
        memcpy(&word, text->data + i, sizeof word);
        hash = mix(hash, word);
    }
    for (; i < text->size; i++) {
        hash = mix(hash, (unsigned char)text->data[i]);
    }
    return hash;
}

static void write_shared(Edition *edition, OpenRoom *open) {
    const Room *room = open->committed.room;
    edition->context = open_room_context(open, room);
    json_t *shared = room_shared_view(room, &edition->context);
    put_json(shared, "call", call_view(open));
    buffer_append_text(&edition->message, "{\"type\":\"view\",\"room\":{");
    buffer_append_json_fields(&edition->message, shared);
    buffer_append_text(&edition->message, ",");
    json_decref(shared);
    edition->shared_size = edition->message.size;
    edition->shared_hash = hash_of(0, &edition->message, 0);
    edition->bytes_written = (int64_t)edition->shared_size;

    edition->game = room_shared_game_view(room, &edition->context);
    if (edition->game) {
        edition->ms_left = json_integer_value(json_object_get(edition->game, "ms_left"));
        json_object_del(edition->game, "ms_left");
        edition->written_game = written_json_new(edition->game);
    }
}

// Leaves the message open for "ms_left".
static void write_game(Edition *edition, const Room *room, int device) {
    json_t *own = room_own_game_view(room, device, &edition->context, edition->game);
    buffer_append_text(&edition->message, "},\"game\":{");
    written_json_append_with(edition->written_game, own, &edition->message);
    json_decref(own);
}

static void publish_to(Link *link, Edition *edition) {
    const Room *room = link->open->committed.room;
    Buffer *message = &edition->message;
    buffer_truncate(message, edition->shared_size);
    json_t *own = room_own_view(room, link->device, &edition->context);
    buffer_append_json_fields(message, own);
    json_decref(own);
    edition->bytes_written += (int64_t)(message->size - edition->shared_size);
    if (edition->game) {
        write_game(edition, room, link->device);
    }
    edition->bytes_written += (int64_t)message->size / COPIED_BYTES_PER_WRITTEN;

    uint64_t hash = hash_of(edition->shared_hash, message, edition->shared_size);
    if (hash == link->view_hash) {
        return;
    }
    link->view_hash = hash;
    if (edition->game) {
        buffer_format(message, ",\"ms_left\":%lld}}", (long long)edition->ms_left);
    } else {
        buffer_append_text(message, "},\"game\":null}");
    }
    link_send_text(link, message);
}

static void finish(Edition *edition, OpenRoom *open) {
    budget_charge_room(open, edition->bytes_written);
    buffer_free(&edition->message);
    written_json_free(edition->written_game);
    json_decref(edition->game);
}

void views_publish(OpenRoom *open) {
    if (open->hub->is_stopping || open->committed.room->closed) {
        return;
    }
    // Answers and ink count on a new revision having been shown. Other news can wait for the
    // budget.
    bool to_all = open->shown_revision != open->committed.revision ||
                  (open->views_are_stale && budget_room_rests_until(open) == NO_DEADLINE);
    open->views_are_stale = open->views_are_stale && !to_all;
    open->shown_revision = open->committed.revision;
    Edition edition = {0};
    for (Link *link = open->links; link; link = link->next) {
        if (link->welcomed && (to_all || link->view_is_stale)) {
            link->view_is_stale = false;
            if (!edition.message.data) {
                write_shared(&edition, open);
            }
            publish_to(link, &edition);
        }
    }
    if (edition.message.data) {
        finish(&edition, open);
    }
}
