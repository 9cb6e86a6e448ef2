#include "hub/pictures.h"

#include "games/ink_text.h"
#include "hub/budget.h"
#include "hub/link.h"
#include "hub/reads.h"

static int64_t key_of(const Room *room, int index) {
    return (int64_t)room->match * MAX_GALLERY_PICTURES + index;
}

static void submit(Link *link, Read read) {
    read.kind = READ_PARTS;
    read.code = link->open->code;
    read.waiter = link;
    reads_submit(link->open->hub, read, &link->read);
}

// The host may have wiped the picture, or begun the next game, while it was read.
static Refusal check_read(const Link *link, const Read *read, bool is_sound) {
    const Room *room = link->open->committed.room;
    int index = (int)(read->key % MAX_GALLERY_PICTURES);
    if (read->key != key_of(room, index) || room->gallery.wiped[index]) {
        return REFUSED_WIPED;
    }
    if (read->result == READ_FAILED) {
        return REFUSED_STORAGE;
    }
    return is_sound ? ACCEPTED : REFUSED_DAMAGED;
}

static void finish(Link *link, const Read *read, Buffer *text, Refusal refusal) {
    link->read = NULL;
    buffer_append_text(text, "]}");
    refusal = refusal ? refusal : link_send_any_size(link, read->key, text);
    if (refusal) {
        link_complain(link, refusal);
    }
    // The size is only known now, so it is the next request that waits.
    budget_queue_work(link, (int64_t)text->size / BYTES_COPIED_PER_US);
    link_wake(link);
}

// Stored ink is passed on as it is. Parsing it would take a hundred times as long.
static void on_ink(Hub *hub, Read *read) {
    (void)hub;
    Link *link = read->waiter;
    bool is_sound = read->result == READ_FOUND && ink_log_read(NULL, read->text.data + read->kept);
    finish(link, read, &read->text, check_read(link, read, is_sound));
}

static void on_keepsake(Hub *hub, Read *read) {
    (void)hub;
    Link *link = read->waiter;
    json_t *picture = read_json(read);
    Refusal refusal = check_read(link, read, picture != NULL);
    Buffer text = {0};
    buffer_format(&text, "{\"type\":\"picture\",\"match\":%d,\"index\":%d,\"picture\":",
                  link->open->committed.room->match, read->number);
    buffer_append_json(&text, picture);
    buffer_append_text(&text, ",\"ink\":[");
    const json_t *prompt = json_object_get(picture, "prompt");
    if (prompt && !refusal) {
        submit(link, (Read){.part_kind = PART_INK,
                            .number = (int)json_integer_value(prompt),
                            .text = text,
                            .kept = text.size,
                            .key = read->key,
                            .then = on_ink});
    } else {
        finish(link, read, &text, refusal);
        buffer_free(&text);
    }
    json_decref(picture);
}

Refusal pictures_send(Link *link, const json_t *message) {
    const Room *room = link->open->committed.room;
    Fields fields = fields_of(message);
    int index = fields_int(&fields, "index", 0, room->gallery.size - 1);
    if (!fields_ok(&fields) || room->gallery.wiped[index]) {
        return fields_ok(&fields) ? REFUSED_WIPED : REFUSED_BAD_FIELD;
    }
    int64_t key = key_of(room, index);
    LargeFrame *shared = link_find_large(link->open, key);
    if (shared) {
        budget_queue_work(link, (int64_t)shared->text.size / BYTES_COPIED_PER_US / 4);
        return link_share_large(link, shared);
    }
    submit(link,
           (Read){.part_kind = PART_KEEPSAKE, .number = index, .key = key, .then = on_keepsake});
    return ACCEPTED;
}
