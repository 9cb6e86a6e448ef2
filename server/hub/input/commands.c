#include "hub/input/commands.h"

#include "hub/live/replies.h"
#include "hub/state/budget.h"
#include "hub/state/link.h"
#include "room/command.h"

static json_t *answer_of(int64_t id, Refusal refusal, json_t *reply) {
    json_t *answer = json_pack("{ss sI}", "type", refusal ? "error" : "ok", "id", (json_int_t)id);
    json_object_update_new(answer,
                           refusal ? refusal_json_with(refusal, reply) : json_incref(reply));
    return answer;
}

static void answer(Link *link, int64_t id, Refusal refusal, json_t *reply) {
    HubStats *stats = &link->open->hub->stats;
    stats->commands++;
    stats->refusals += refusal != ACCEPTED;
    replies_add(link, answer_of(id, refusal, reply));
}

void commands_refuse(Link *link, int64_t id, Refusal refusal) {
    answer(link, id, refusal, NULL);
}

static void answer_again(Link *link, const Device *device, int64_t id) {
    const Answer *first = device_recall(device, id);
    if (!first) {
        commands_refuse(link, id, REFUSED_OLD_ID);
        return;
    }
    json_t *repeat = answer_of(id, ACCEPTED, first->reply);
    put_bool(repeat, "repeat", true);
    // Only a commit shows that the room is still this server's.
    if (open_room_is_shared(link->open)) {
        open_room_touch(link->open);
    }
    replies_add(link, repeat);
}

static void apply(Link *link, int64_t id, const json_t *message) {
    OpenRoom *open = link->open;
    const Room *room = open_room_latest(open)->room;
    Room *changed = room_copy(room);
    RoomContext context = open_room_context(open, room);
    json_t *reply = json_object();
    Refusal refusal = room_apply(changed, link->device, message, reply, &context);
    if (refusal) {
        room_free(changed);
    } else {
        open->presence.waived |= room->pause == PAUSE_AWAY && changed->pause == PAUSE_NONE;
        device_remember(&changed->devices[link->device], id, reply);
        open_room_accept(open, changed);
    }
    answer(link, id, refusal, reply);
    json_decref(reply);
}

void commands_receive(Link *link, int64_t id, const json_t *message) {
    const Room *room = open_room_latest(link->open)->room;
    const Device *device = &room->devices[link->device];
    bool brings_list = json_string_length(json_object_get(message, "data")) > 0;
    if (id <= device_last_id(device)) {
        answer_again(link, device, id);
    } else if (device->standing == STANDING_REMOVED || room->closed) {
        commands_refuse(link, id, room->closed ? REFUSED_CLOSED : REFUSED_KICKED);
    } else if (brings_list && !budget_free_memory(link->open->hub, link->open->account)) {
        commands_refuse(link, id, REFUSED_SERVER_FULL);
    } else {
        apply(link, id, message);
    }
}
