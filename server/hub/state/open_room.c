#include "hub/state/open_room.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static int compare_codes(const void *left, const void *right) {
    return memcmp(left, right, sizeof(RoomCode));
}

OpenRoom *open_room_new(Hub *hub, RoomCode code, Account *account) {
    OpenRoom *open = allocate(1, sizeof *open);
    open->code = code;
    open->hub = hub;
    open->account = account_hold(account);
    open->alarm = (Alarm){.at_ms = NO_DEADLINE, .owner = open};
    open->reroutes_at_ms = NO_DEADLINE;
    open->saved_at_ms = hub->now_ms;
    open->used_at_ms = hub->now_ms;
    open->presence.stand_in = NONE;
    open->presence.watched_host = NONE;
    open->presence.opener_gone_at_ms = hub->now_ms;
    open->presence.resumes_at_ms = NO_DEADLINE;
    open->presence.maker_gone_at_ms = NO_DEADLINE;
    if (!tsearch(open, &hub->rooms, compare_codes)) {
        out_of_memory();
    }
    schedule_add(&hub->schedule, &open->alarm);
    hub->stats.open_rooms++;
    return open;
}

OpenRoom *open_room_find(Hub *hub, RoomCode code) {
    OpenRoom **found = tfind(&code, &hub->rooms, compare_codes);
    return found ? *found : NULL;
}

void open_room_set_bytes(OpenRoom *open, int64_t bytes) {
    open->hub->stats.room_bytes += bytes - open->bytes;
    if (open->account) {
        open->account->room_bytes += bytes - open->bytes;
    }
    open->bytes = bytes;
}

void open_room_free(OpenRoom *open) {
    Hub *hub = open->hub;
    open_room_set_bytes(open, 0);
    account_release(open->account);
    tdelete(open, &hub->rooms, compare_codes);
    schedule_remove(&hub->schedule, &open->alarm);
    hub->stats.open_rooms--;
    if (open->read) {
        open->read->waiter = NULL;
    }
    room_free(open->loading);
    room_free(open->committed.room);
    room_free(open->saving.room);
    room_free(open->working.room);
    ink_log_free(&open->ink.log);
    parts_free(&open->ink.unsaved);
    free(open->tickets.by_device);
    free(open->kept_meters);
    free(open->minds);
    free(open);
}

const Revision *open_room_latest(const OpenRoom *open) {
    if (open->working.room) {
        return &open->working;
    }
    return open->saving.room ? &open->saving : &open->committed;
}

int open_room_visible_ink(const OpenRoom *open) {
    return open->ink.revision <= open->committed.revision ? open->ink.log.count : 0;
}

int64_t open_room_unix_ms(const OpenRoom *open) {
    return open->hub->setup.unix_ms_at_zero + open->hub->frozen_ms + open->hub->now_ms;
}

void open_room_accept(OpenRoom *open, Room *changed) {
    if (open->presence.is_attended) {
        changed->attended_at_ms = open_room_unix_ms(open);
    }
    room_free(open->working.room);
    open->working = (Revision){changed, ++open->last_revision};
}

void open_room_touch(OpenRoom *open) {
    if (!open->working.room) {
        open_room_accept(open, room_copy(open_room_latest(open)->room));
    }
}

bool open_room_is_shared(const OpenRoom *open) {
    return open->hub->setup.storage.is_shared;
}

RoomContext open_room_context(OpenRoom *open, const Room *room) {
    const Presence *presence = &open->presence;
    bool stands_in = presence->stand_in != NONE && presence->watched_host == room->host_device;
    return (RoomContext){
        .now_ms = open->hub->now_ms,
        .random = &open->hub->setup.random,
        .connected = presence->connected,
        .silent = presence->silent,
        .acting_host = stands_in ? presence->stand_in : room->host_device,
        .is_resuming = presence->resumes_at_ms != NO_DEADLINE,
        .inked_prompt = open->ink.log.count > 0 ? open->ink.log.prompt : NONE,
    };
}
