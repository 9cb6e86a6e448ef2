#include "hub/state/link.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/ink_text.h"
#include "hub/state/budget.h"

enum {
    // A late reader catches up in frames of about this size, so that it never holds the loop.
    INK_FRAME_BYTES = 32 * 1024,
    PIECE_BYTES = 64 * 1024,
};

LinkStatus link_status(const Link *link) {
    return link->status;
}

bool link_is_waiting(const Link *link) {
    return link_is_live(link) && (link->admission != ADMISSION_GRANTED || link->read);
}

Refusal link_farewell(const Link *link) {
    return link->farewell;
}

bool link_is_live(const Link *link) {
    return link->status < LINK_CLOSING;
}

Link *link_of_device(const OpenRoom *open, int device) {
    Link *link = device == NONE ? NULL : open->links;
    while (link && link->device != device) {
        link = link->next;
    }
    return link;
}

// Only the host sends term lists.
size_t link_message_limit(const Link *link) {
    if (link->device == NONE) {
        return MAX_MESSAGE_BYTES;
    }
    bool is_host = link->device == open_room_latest(link->open)->room->host_device;
    return is_host ? MAX_HOST_MESSAGE_BYTES : MAX_MESSAGE_BYTES;
}

void link_wake(Link *link) {
    link->open->hub->setup.wake(link->socket);
}

static void keep_meters(const Link *link) {
    OpenRoom *open = link->open;
    if (link->device != NONE) {
        open->kept_meters =
            open->kept_meters ? open->kept_meters : allocate(MAX_DEVICES, sizeof(Meters));
        open->kept_meters[link->device] = link->meters;
    }
}

static void release_large(Link *link) {
    LargeFrame *frame = link->large;
    link->large = NULL;
    if (frame && --frame->holders == 0) {
        link->open->large_bytes -= frame->text.capacity;
        buffer_free(&frame->text);
        free(frame);
    }
}

static void end(Link *link, LinkStatus status) {
    keep_meters(link);
    link->status = status;
    link->device = NONE;
    link->welcomed = false;
    link->is_inside = false;
    link_wake(link);
}

void link_leave_room(Link *link) {
    keep_meters(link);
    // Nothing can follow half a frame.
    if (link->large && link->large_sent > 0) {
        buffer_free(&link->outbox);
    }
    release_large(link);
    if (link->read) {
        link->read->waiter = NULL;
        link->read = NULL;
    }
    link->open = NULL;
}

void link_send_text(Link *link, const Buffer *text) {
    if (!link_is_live(link)) {
        return;
    }
    bool has_memory = budget_has_memory(link->open->hub, link->open->account);
    // It gets a whole view when it reconnects, so dropping it loses nothing.
    if (link->outbox.size > (has_memory ? MAX_QUEUE_BYTES : PIECE_BYTES)) {
        buffer_free(&link->outbox);
        end(link, LINK_DROPPED);
        return;
    }
    size_t capacity = link->outbox.capacity;
    buffer_append_text(&link->outbox, link->outbox.size > 0 ? "," : "");
    buffer_append(&link->outbox, text->data, text->size);
    // At once, or one view could double the queues of a whole room before any is dropped.
    open_room_set_bytes(link->open,
                        link->open->bytes + (int64_t)(link->outbox.capacity - capacity));
    link_wake(link);
}

void link_send(Link *link, json_t *message) {
    Buffer text = {0};
    buffer_append_json(&text, message);
    link_send_text(link, &text);
    buffer_free(&text);
    json_decref(message);
}

LargeFrame *link_find_large(const OpenRoom *open, int64_t key) {
    const Link *link = open->links;
    while (link && !(link->large && link->large->key == key)) {
        link = link->next;
    }
    return link ? link->large : NULL;
}

Refusal link_share_large(Link *link, LargeFrame *frame) {
    if (link->large) {
        return REFUSED_TOO_FAST;
    }
    frame->holders++;
    link->large = frame;
    link->large_sent = 0;
    link_wake(link);
    return ACCEPTED;
}

Refusal link_send_any_size(Link *link, int64_t key, const Buffer *text) {
    OpenRoom *open = link->open;
    if (text->size <= PIECE_BYTES) {
        link_send_text(link, text);
        return ACCEPTED;
    }
    if (link->large || !budget_free_memory(open->hub, open->account)) {
        return REFUSED_TOO_FAST;
    }
    LargeFrame *frame = duplicate(&(LargeFrame){.key = key}, sizeof *frame);
    buffer_format(&frame->text, "[%s]", text->data);
    open->large_bytes += frame->text.capacity;
    return link_share_large(link, frame);
}

json_t *error_message(Refusal refusal) {
    json_t *message = json_pack("{ss}", "type", "error");
    json_object_update_new(message, refusal_json(refusal));
    return message;
}

void link_complain(Link *link, Refusal refusal) {
    link_send(link, error_message(refusal));
}

void link_count_flood(Link *link) {
    static const Rate FLOOD_RATE = {COMMANDS_PER_SECOND, 1000, MAX_REFUSED_FLOOD};
    if (!rate_take(&link->meters.flood, FLOOD_RATE, link->open->hub->now_ms)) {
        link_close(link, REFUSED_TOO_FAST);
    }
}

void link_complain_once(Link *link, Refusal refusal) {
    if (refusal && !link->has_complained) {
        link_complain(link, refusal);
    }
    if (refusal) {
        link_count_flood(link);
    }
    link->has_complained = refusal != ACCEPTED;
}

void link_close(Link *link, Refusal refusal) {
    link_complain(link, refusal);
    if (link_is_live(link)) {
        link->farewell = refusal;
        end(link, LINK_CLOSING);
    }
}

static bool has_ink(const Link *link) {
    return link->is_inside && link->ink_cursor < open_room_visible_ink(link->open);
}

static bool is_ink_synced(const Link *link) {
    return link->is_inside && link->owes_ink_synced && !has_ink(link);
}

bool link_has_frame(const Link *link) {
    return link->large || link->outbox.size > 0 || has_ink(link) || is_ink_synced(link);
}

static void separate(Buffer *frame, size_t start) {
    if (frame->size > start) {
        buffer_append_text(frame, ",");
    }
}

static bool take_piece(Link *link, Buffer *frame) {
    size_t left = link->large->text.size - link->large_sent;
    size_t size = left < PIECE_BYTES ? left : PIECE_BYTES;
    buffer_append(frame, link->large->text.data + link->large_sent, size);
    link->large_sent += size;
    if (size == left) {
        release_large(link);
    }
    return size == left;
}

bool link_take_frame(Link *link, Buffer *frame) {
    if (link->large) {
        return take_piece(link, frame);
    }
    buffer_append_text(frame, "[");
    size_t start = frame->size;
    buffer_append(frame, link->outbox.data, link->outbox.size);
    buffer_free(&link->outbox);
    while (has_ink(link) && frame->size - start < INK_FRAME_BYTES) {
        separate(frame, start);
        link->ink_cursor = ink_log_write(&link->open->ink.log, link->ink_cursor, frame);
    }
    if (is_ink_synced(link)) {
        separate(frame, start);
        buffer_format(frame, "{\"type\":\"ink_synced\",\"prompt\":%d}",
                      link->open->committed.room->prompt);
        link->owes_ink_synced = false;
    }
    buffer_append_text(frame, "]");
    return true;
}
