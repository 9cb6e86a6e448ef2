#include "hub/live/replies.h"

#include <stdlib.h>

#include "base/memory.h"
#include "hub/live/views.h"
#include "hub/state/link.h"

// An answer, a welcome or a ticket that waits until the state that it speaks of is on disk.
struct Reply {
    Reply *next;
    Link *link;
    int64_t revision;
    bool is_welcome;
    json_t *message;
};

void replies_add(Link *link, json_t *message) {
    bool is_welcome = json_object_get(message, "last_id") != NULL;
    OpenRoom *open = link->open;
    Reply *reply = allocate(1, sizeof *reply);
    *reply = (Reply){NULL, link, open_room_latest(open)->revision, is_welcome, message};
    *(open->replies ? &open->last_reply->next : &open->replies) = reply;
    open->last_reply = reply;
}

static bool is_due(const OpenRoom *open, const Reply *reply) {
    return reply && reply->revision <= open->committed.revision;
}

static void welcome(Link *link, json_t *message) {
    link_send(link, json_incref(message));
    link->view_is_stale = true;
    link->welcomed = link_is_live(link);
}

void replies_release(OpenRoom *open) {
    for (Reply *reply = open->replies; is_due(open, reply); reply = reply->next) {
        if (reply->is_welcome) {
            welcome(reply->link, reply->message);
        }
    }
    views_publish(open);
    while (is_due(open, open->replies)) {
        Reply *reply = open->replies;
        open->replies = reply->next;
        if (!reply->is_welcome) {
            link_send(reply->link, json_incref(reply->message));
        }
        json_decref(reply->message);
        free(reply);
    }
}

// A device that the disk already knows can still be let in.
static void fail_welcome(const Room *room, Reply *reply) {
    const char *token = json_string_value(json_object_get(reply->message, "token"));
    int device = room_find_device(room, token);
    if (device == NONE) {
        link_close(reply->link, REFUSED_STORAGE);
    } else {
        put_int(reply->message, "last_id", device_last_id(&room->devices[device]));
    }
}

// A repeat of an older answer stays true, whatever else was lost.
static bool was_stored(const Room *room, const Reply *reply) {
    int device = reply->link->device;
    int64_t id = json_integer_value(json_object_get(reply->message, "id"));
    return json_is_true(json_object_get(reply->message, "repeat")) && device != NONE &&
           device < room->device_count && device_recall(&room->devices[device], id);
}

static void fail_answer(Reply *reply) {
    json_t *error = error_message(REFUSED_STORAGE);
    json_object_set(error, "id", json_object_get(reply->message, "id"));
    json_decref(reply->message);
    reply->message = error;
}

void replies_fail(OpenRoom *open) {
    for (Reply *reply = open->replies; reply; reply = reply->next) {
        if (reply->is_welcome) {
            fail_welcome(open->committed.room, reply);
        } else if (!was_stored(open->committed.room, reply)) {
            fail_answer(reply);
        } else if (open_room_is_shared(open)) {
            // No refusal would be true, and only the room's owner may say `ok`.
            link_close(reply->link, REFUSED_STORAGE);
        }
        reply->revision = open->committed.revision;
    }
}

void replies_forget(OpenRoom *open, const Link *link) {
    Reply **place = &open->replies;
    while (*place) {
        Reply *reply = *place;
        if (reply->link == link) {
            *place = reply->next;
            json_decref(reply->message);
            free(reply);
        } else {
            open->last_reply = reply;
            place = &reply->next;
        }
    }
}
