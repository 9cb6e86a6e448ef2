#include "hub/input/pictures.h"

#include "hub/state/link.h"
#include "hub/state/reads.h"
#include "room/play.h"

// A picture's frame has its index for a key. A summary's is never looked for.
enum {
    SUMMARY_KEY = -1
};

static void submit(Link *link, Read read) {
    read.kind = READ_PARTS;
    read.code = link->open->code;
    read.waiter = link;
    read.link = link;
    reads_submit(link->open->hub, read, &link->read);
}

static Refusal check_read(const Read *read, bool is_sound) {
    if (read->result == READ_FAILED) {
        return REFUSED_STORAGE;
    }
    return is_sound ? ACCEPTED : REFUSED_DAMAGED;
}

// The host may have wiped the picture while it was read.
static Refusal check_picture(const Link *link, const Read *read, bool is_sound) {
    bool is_wiped = gallery_is_wiped(&link->open->committed.room->gallery, (int)read->key);
    return is_wiped ? REFUSED_WIPED : check_read(read, is_sound);
}

static void finish(Link *link, Refusal refusal) {
    link->read = NULL;
    if (refusal) {
        link_complain(link, refusal);
    }
    link_wake(link);
}

static void send_and_finish(Link *link, int64_t key, const Buffer *text, Refusal refusal) {
    finish(link, refusal ? refusal : link_send_any_size(link, key, text));
}

// Stored ink is passed on as it is. Parsing it would take a hundred times as long.
static void on_ink(Hub *hub, Read *read) {
    (void)hub;
    Link *link = read->waiter;
    bool is_sound = read->result == READ_FOUND && json_text_is_closed(read->text.data + read->kept);
    buffer_append_text(&read->text, "]}");
    send_and_finish(link, read->key, &read->text, check_picture(link, read, is_sound));
}

// Takes `head` over, which is the message up to its ink. A frame that is on its way to another
// device serves this one too, unless a name in it has changed since.
static void send_with_ink(Link *link, int64_t key, Buffer head, int prompt) {
    LargeFrame *shared = link_find_large(link->open, key);
    if (shared && strncmp(shared->text.data + strlen("["), head.data, head.size) == 0) {
        finish(link, link_share_large(link, shared));
        buffer_free(&head);
        return;
    }
    submit(link, (Read){.part_kind = PART_INK,
                        .number = prompt,
                        .text = head,
                        .kept = head.size,
                        .key = key,
                        .then = on_ink});
}

// Names depend on nothing but the room.
static Play play_of(const Room *room) {
    return room_read_only_play(room, &(RoomContext){0});
}

static Buffer picture_head(const Room *room, int index, json_t *picture) {
    Play play = play_of(room);
    credits_update_picture(&room->gallery.credits, picture, &play);
    Fields fields = fields_of(picture);
    int match = fields_int_or(&fields, "match", 0, MAX_SERIAL, room->gallery.earliest_match);
    Buffer head = {0};
    buffer_format(&head, "{\"type\":\"picture\",\"match\":%d,\"index\":%d,\"picture\":", match,
                  index);
    buffer_append_json(&head, picture);
    buffer_append_text(&head, ",\"ink\":[");
    return head;
}

static void send_picture(Link *link, int index, json_t *picture) {
    Buffer text = picture_head(link->open->committed.room, index, picture);
    const json_t *prompt = json_object_get(picture, "prompt");
    if (prompt) {
        send_with_ink(link, index, text, (int)json_integer_value(prompt));
        return;
    }
    buffer_append_text(&text, "]}");
    send_and_finish(link, index, &text, ACCEPTED);
    buffer_free(&text);
}

static void on_picture(Hub *hub, Read *read) {
    (void)hub;
    Link *link = read->waiter;
    json_t *picture = read_json(read);
    Refusal refusal = check_picture(link, read, json_is_object(picture));
    if (refusal) {
        finish(link, refusal);
    } else {
        send_picture(link, read->number, picture);
    }
    json_decref(picture);
}

Refusal pictures_send(Link *link, const json_t *message) {
    const Gallery *gallery = &link->open->committed.room->gallery;
    Fields fields = fields_of(message);
    int index = fields_int(&fields, "index", 0, gallery->picture_count - 1);
    if (!fields_ok(&fields) || gallery_is_wiped(gallery, index)) {
        return fields_ok(&fields) ? REFUSED_WIPED : REFUSED_BAD_FIELD;
    }
    submit(link,
           (Read){.part_kind = PART_PICTURE, .number = index, .key = index, .then = on_picture});
    return ACCEPTED;
}

static void on_summary(Hub *hub, Read *read) {
    (void)hub;
    Link *link = read->waiter;
    const Room *room = link->open->committed.room;
    json_t *summary = read_json(read);
    Play play = play_of(room);
    credits_update_summary(&room->gallery.credits, summary, &play);
    Buffer text = {0};
    buffer_format(&text, "{\"type\":\"summary\",\"index\":%d,\"summary\":", read->number);
    buffer_append_json(&text, summary);
    buffer_append_text(&text, "}");
    send_and_finish(link, SUMMARY_KEY, &text, check_read(read, json_is_object(summary)));
    buffer_free(&text);
    json_decref(summary);
}

Refusal pictures_send_summary(Link *link, const json_t *message) {
    const Gallery *gallery = &link->open->committed.room->gallery;
    Fields fields = fields_of(message);
    int index = fields_int(&fields, "index", 0, gallery->summary_count - 1);
    if (!fields_ok(&fields)) {
        return REFUSED_BAD_FIELD;
    }
    submit(link, (Read){.part_kind = PART_SUMMARY, .number = index, .then = on_summary});
    return ACCEPTED;
}
