#include "hub/hub.h"

#include <stdlib.h>

#include "base/memory.h"
#include "hub/input/messages.h"
#include "hub/lifecycle/commits.h"
#include "hub/lifecycle/creation.h"
#include "hub/lifecycle/loading.h"
#include "hub/lifecycle/lookups.h"
#include "hub/lifecycle/upkeep.h"
#include "hub/live/replies.h"
#include "hub/live/turn_ink.h"
#include "hub/state/budget.h"
#include "hub/state/link.h"
#include "hub/state/reads.h"
#include "room/play.h"

Hub *hub_new(const HubSetup *setup) {
    Hub *hub = allocate(1, sizeof *hub);
    hub->setup = *setup;
    return hub;
}

void hub_free(Hub *hub) {
    while (schedule_first(&hub->schedule)) {
        open_room_free(schedule_first(&hub->schedule)->owner);
    }
    schedule_free(&hub->schedule);
    free(hub);
}

const HubStats *hub_stats(const Hub *hub) {
    return &hub->stats;
}

static int64_t first_alarm_ms(const Hub *hub) {
    const Alarm *first = schedule_first(&hub->schedule);
    return first ? first->at_ms : NO_DEADLINE;
}

// An alarm that is long overdue shows that the server hasn't run since the last call. That time is
// left out, so that it counts against no turn and makes nobody absent.
static void set_clock(Hub *hub, int64_t now_ms) {
    int64_t own_ms = now_ms - hub->frozen_ms;
    int64_t due_ms = first_alarm_ms(hub) > hub->now_ms ? first_alarm_ms(hub) : hub->now_ms;
    if (due_ms >= own_ms - FROZEN_AFTER_MS) {
        hub->now_ms = own_ms;
        return;
    }
    // Only a near alarm says when the freeze began.
    hub->now_ms = due_ms - hub->now_ms > SAVE_INTERVAL_MS ? due_ms : hub->now_ms;
    hub->frozen_ms = now_ms - hub->now_ms;
    // The devices have counted on, and need the time again.
    for (size_t i = 0; i < hub->schedule.count; i++) {
        OpenRoom *open = hub->schedule.alarms[i]->owner;
        bool is_timed = open->committed.room && room_is_timed(open->committed.room);
        for (Link *link = open->links; link && is_timed; link = link->next) {
            link->view_hash = 0;
            open->views_are_stale = true;
        }
    }
}

void hub_create_room(Hub *hub, Creation *creation, int64_t now_ms) {
    set_clock(hub, now_ms);
    creation_begin(hub, creation);
}

bool hub_has_open_room(Hub *hub, RoomCode code) {
    const OpenRoom *open = open_room_find(hub, code);
    return open && open->committed.room;
}

void hub_look_up(Hub *hub, Lookup *lookup, int64_t now_ms) {
    set_clock(hub, now_ms);
    lookups_begin(hub, lookup);
}

static void ignore_lookup(Lookup *lookup) {
    (void)lookup;
}

Refusal hub_find_room(Hub *hub, RoomCode code, Account *account, int64_t now_ms) {
    Lookup lookup = {.code = code, .account = account, .done = ignore_lookup};
    if (!hub->setup.storage.is_shared) {
        hub_look_up(hub, &lookup, now_ms);
    }
    return lookup.refusal;
}

static Link *add_link(OpenRoom *open, Account *account, void *socket) {
    Link *link = allocate(1, sizeof *link);
    *link = (Link){
        .open = open,
        .next = open->links,
        .socket = socket,
        .device = NONE,
        .account = account_hold(account),
    };
    // Nobody else can have taken a room of a store that isn't shared.
    if (open->committed.room && !open_room_is_shared(open)) {
        link->admission = ADMISSION_GRANTED;
    }
    open->links = link;
    open->hub->stats.links++;
    return link;
}

Refusal hub_connect(Hub *hub, RoomCode code, Account *account, void *socket, Link **link,
                    int64_t now_ms) {
    set_clock(hub, now_ms);
    OpenRoom *open = open_room_find(hub, code);
    if (hub->is_winding_down || (open && open->creation)) {
        return hub->is_winding_down ? REFUSED_MOVED : REFUSED_NO_SUCH_ROOM;
    }
    if (!open && !budget_free_memory(hub, account)) {
        return REFUSED_SERVER_FULL;
    }
    Link *added = add_link(open ? open : open_room_new(hub, code, account), account, socket);
    loading_admit_links(added->open);
    if (!added->open) {
        Refusal refusal = added->farewell;
        hub_disconnect(hub, added, now_ms);
        return refusal;
    }
    *link = added;
    upkeep_settle(added->open);
    return ACCEPTED;
}

void hub_receive(Hub *hub, Link *link, const char *text, size_t size, int64_t now_ms) {
    set_clock(hub, now_ms);
    if (!link_is_live(link) || hub->is_winding_down) {
        return;
    }
    OpenRoom *open = link->open;
    link->heard_at_ms = hub->now_ms;
    upkeep_catch_up(open);
    messages_receive(link, text, size);
    upkeep_settle(open);
}

void hub_disconnect(Hub *hub, Link *link, int64_t now_ms) {
    set_clock(hub, now_ms);
    OpenRoom *open = link->open;
    if (open) {
        Link **place = &open->links;
        while (*place != link) {
            place = &(*place)->next;
        }
        *place = link->next;
        replies_forget(open, link);
        link_leave_room(link);
        open->used_at_ms = hub->now_ms;
        upkeep_settle(open);
    }
    account_release(link->account);
    hub->stats.links--;
    buffer_free(&link->outbox);
    free(link);
}

static void lose_room(OpenRoom *open) {
    open->hub->stats.lost_rooms++;
    upkeep_drop(open, REFUSED_MOVED);
}

static void finish_commit(OpenRoom *open, const Commit *commit) {
    if (commit->outcome == COMMIT_FENCED) {
        lose_room(open);
    } else if (commit->outcome == COMMIT_UNKNOWN) {
        // No answer would be sure to be true. The devices come back and send their commands again,
        // and the claim that lets them in settles it.
        open->hub->stats.unknown_commits++;
        upkeep_drop(open, REFUSED_STORAGE);
    } else {
        commits_complete(open, commit);
        upkeep_settle(open);
    }
}

static int64_t work_lap_us(const Hub *hub) {
    return hub->setup.work_lap_us ? hub->setup.work_lap_us() : 0;
}

// By its code, since the work may have closed the room.
static void charge_room(Hub *hub, RoomCode code) {
    int64_t work_us = work_lap_us(hub);
    OpenRoom *open = open_room_find(hub, code);
    if (open) {
        budget_charge_room(open, work_us);
    }
}

void hub_complete(Hub *hub, Commit *commit, int64_t now_ms) {
    set_clock(hub, now_ms);
    OpenRoom *open = open_room_find(hub, commit->code);
    // The room may have been lost while the commit was out, and even have come back since.
    bool is_awaited = open && open->commit_is_out && open->epoch == commit->epoch;
    if (open && commit->creates_room) {
        creation_finish(open, commit);
    } else if (is_awaited) {
        finish_commit(open, commit);
    }
    charge_room(hub, commit->code);
    commit_free(commit);
}

void hub_complete_read(Hub *hub, Read *read, int64_t now_ms) {
    set_clock(hub, now_ms);
    RoomCode code = read->code;
    Link *link = read->waiter ? read->link : NULL;
    Account *account = read->waiter ? read->account : NULL;
    reads_complete(hub, read);
    OpenRoom *open = open_room_find(hub, code);
    if (open) {
        upkeep_settle(open);
    }
    if (link) {
        link_charge(link, work_lap_us(hub), now_ms);
    } else {
        account_charge(account, work_lap_us(hub), now_ms);
    }
}

void hub_hear_of_epoch(Hub *hub, RoomCode code, int64_t epoch, int64_t now_ms) {
    set_clock(hub, now_ms);
    OpenRoom *open = open_room_find(hub, code);
    if (open && epoch > open->newest_epoch) {
        open->newest_epoch = epoch;
    }
    if (open && open->committed.room && epoch > open->epoch) {
        lose_room(open);
    }
}

void hub_check_rooms(Hub *hub, int64_t now_ms) {
    set_clock(hub, now_ms);
    for (size_t i = 0; i < hub->schedule.count; i++) {
        OpenRoom *open = hub->schedule.alarms[i]->owner;
        // One that is still being read was claimed before the gap too.
        open->is_in_doubt = true;
        if (open->committed.room) {
            open->wants_save = true;
            open->is_idle = false;
            commits_submit(open);
        }
    }
}

void hub_share_rooms(Hub *hub, int64_t now_ms) {
    set_clock(hub, now_ms);
    int64_t at_ms = hub->now_ms + SHARE_AFTER_MS;
    // Moving an alarm sooner only disturbs those before it in the heap.
    for (size_t i = 0; i < hub->schedule.count; i++) {
        OpenRoom *open = hub->schedule.alarms[i]->owner;
        if (open->committed.room && open->links) {
            open->reroutes_at_ms = at_ms;
            schedule_move(&hub->schedule, &open->alarm,
                          at_ms < open->alarm.at_ms ? at_ms : open->alarm.at_ms);
            at_ms += 1000 / SHARED_ROOMS_PER_SECOND;
        }
    }
}

int64_t hub_next_wake(const Hub *hub) {
    return first_alarm_ms(hub) == NO_DEADLINE ? NO_DEADLINE : first_alarm_ms(hub) + hub->frozen_ms;
}

void hub_tick(Hub *hub, int64_t now_ms) {
    set_clock(hub, now_ms);
    while (first_alarm_ms(hub) <= hub->now_ms) {
        OpenRoom *open = schedule_first(&hub->schedule)->owner;
        RoomCode code = open->code;
        upkeep_settle(open);
        charge_room(hub, code);
    }
}

void hub_save_all(Hub *hub, int64_t now_ms) {
    set_clock(hub, now_ms);
    for (size_t i = 0; i < hub->schedule.count; i++) {
        OpenRoom *open = hub->schedule.alarms[i]->owner;
        if (open->committed.room) {
            open->wants_save =
                room_is_timed(open_room_latest(open)->room) || turn_ink_is_unsaved(open);
            commits_submit(open);
        }
    }
}

void hub_wind_down(Hub *hub, int64_t now_ms) {
    hub->is_winding_down = true;
    hub_save_all(hub, now_ms);
}

bool hub_is_winding_down(const Hub *hub) {
    return hub->is_winding_down;
}

void hub_begin_stopping(Hub *hub) {
    hub->is_stopping = true;
}
