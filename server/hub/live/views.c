#include "hub/live/views.h"

#include "hub/live/call.h"
#include "hub/state/budget.h"
#include "hub/state/link.h"
#include "room/door_view.h"
#include "room/view.h"

// What is built and written once for all devices.
typedef struct {
    RoomContext context;
    // One device's message after the other. All begin alike, up to `start_size`.
    Buffer message;
    size_t start_size;
    uint64_t start_hash;
    // These two are NULL in the lobby.
    json_t *game;
    // The text of each of its fields, by name.
    json_t *game_texts;
    // A client counts this down by itself, so it is no part of the hash.
    int64_t ms_left;
} SharedView;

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

// A device's own field replaces a shared one, so they are kept apart. Each ends in a comma.
static json_t *write_each_field(json_t *object) {
    json_t *texts = json_object();
    Buffer text = {0};
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
        buffer_truncate(&text, 0);
        buffer_format(&text, "\"%s\":", name);
        buffer_append_json(&text, value);
        buffer_append_text(&text, ",");
        put_json(texts, name, json_stringn_nocheck(text.data, text.size));
    }
    buffer_free(&text);
    return texts;
}

static void write_shared(SharedView *shared, OpenRoom *open) {
    const Room *room = open->committed.room;
    shared->context = open_room_context(open, room);
    json_t *fields = room_shared_view(room, &shared->context);
    put_json(fields, "call", call_view(open));
    buffer_append_text(&shared->message, "{\"type\":\"view\",\"room\":{");
    buffer_append_json_fields(&shared->message, fields);
    buffer_append_text(&shared->message, ",");
    json_decref(fields);
    shared->start_size = shared->message.size;
    shared->start_hash = hash_of(0, &shared->message, 0);

    shared->game = room_shared_game_view(room, &shared->context);
    if (shared->game) {
        shared->ms_left = json_integer_value(json_object_get(shared->game, "ms_left"));
        json_object_del(shared->game, "ms_left");
        shared->game_texts = write_each_field(shared->game);
    }
}

// Leaves the message open for "ms_left".
static void write_game(SharedView *shared, const Room *room, int device) {
    json_t *own = room_own_game_view(room, device, &shared->context, shared->game);
    buffer_append_text(&shared->message, "},\"game\":{");
    const char *name = NULL;
    json_t *text = NULL;
    json_object_foreach(shared->game_texts, name, text) {
        if (!json_object_get(own, name)) {
            buffer_append(&shared->message, json_string_value(text), json_string_length(text));
        }
    }
    buffer_append_json_fields(&shared->message, own);
    json_decref(own);
}

static void publish_to(Link *link, SharedView *shared) {
    const Room *room = link->open->committed.room;
    Buffer *message = &shared->message;
    buffer_truncate(message, shared->start_size);
    json_t *own = room_own_view(room, link->device, &shared->context);
    buffer_append_json_fields(message, own);
    json_decref(own);
    if (shared->game) {
        write_game(shared, room, link->device);
    }

    uint64_t hash = hash_of(shared->start_hash, message, shared->start_size);
    if (hash == link->view_hash) {
        return;
    }
    link->view_hash = hash;
    if (shared->game) {
        buffer_format(message, ",\"ms_left\":%lld}}", (long long)shared->ms_left);
    } else {
        buffer_append_text(message, "},\"game\":null}");
    }
    link_send_text(link, message);
}

static void publish_door_to(Link *link) {
    json_t *room = door_outside_view(link->open->committed.room, link->device);
    json_t *view = json_pack("{ss so sn}", "type", "view", "room", room, "game");
    Buffer text = {0};
    buffer_append_json(&text, view);
    json_decref(view);
    uint64_t hash = hash_of(0, &text, 0);
    if (hash != link->view_hash) {
        link->view_hash = hash;
        link_send_text(link, &text);
    }
    buffer_free(&text);
}

// A device that comes in gets the turn's ink from its beginning.
static void follow_standing(Link *link) {
    const Room *room = link->open->committed.room;
    bool is_inside = device_is_inside(&room->devices[link->device]);
    if (is_inside && !link->is_inside) {
        link->ink_cursor = 0;
        link->owes_ink_synced = room->phase == ROOM_PLAYING;
    }
    link->is_inside = is_inside;
}

static void publish(Link *link, SharedView *shared) {
    link->view_is_stale = false;
    follow_standing(link);
    if (!link->is_inside) {
        publish_door_to(link);
        return;
    }
    if (!shared->message.data) {
        write_shared(shared, link->open);
    }
    publish_to(link, shared);
}

static void finish(SharedView *shared) {
    buffer_free(&shared->message);
    json_decref(shared->game_texts);
    json_decref(shared->game);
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
    SharedView shared = {0};
    for (Link *link = open->links; link; link = link->next) {
        if (link->welcomed && (to_all || link->view_is_stale)) {
            publish(link, &shared);
        }
    }
    if (shared.message.data) {
        finish(&shared);
    }
}
