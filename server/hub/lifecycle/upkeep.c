#include "hub/lifecycle/upkeep.h"

#include "hub/lifecycle/commits.h"
#include "hub/live/call.h"
#include "hub/live/computers.h"
#include "hub/live/presence.h"
#include "hub/live/replies.h"
#include "hub/live/turn_ink.h"
#include "hub/state/budget.h"
#include "hub/state/link.h"
#include "room/play.h"

// A room that is only watched must still count as used.
enum {
    MARK_USED_EVERY_MS = 60 * 60 * 1000
};

// Rooms save on the same beats, so that many share one write to the disk.
enum {
    SAVE_BEAT_MS = 250
};

static int64_t sooner(int64_t left_ms, int64_t right_ms) {
    return left_ms < right_ms ? left_ms : right_ms;
}

void upkeep_catch_up(OpenRoom *open) {
    const Room *room = open_room_latest(open)->room;
    if (room_next_deadline(room) <= open->hub->now_ms) {
        Room *changed = room_copy(room);
        RoomContext context = open_room_context(open, room);
        room_run_deadlines(changed, &context);
        open_room_accept(open, changed);
    }
}

static bool is_changing(const OpenRoom *open) {
    return room_next_deadline(open_room_latest(open)->room) != NO_DEADLINE ||
           turn_ink_is_unsaved(open);
}

static int64_t next_save(const OpenRoom *open) {
    if (is_changing(open)) {
        return (open->saved_at_ms + SAVE_INTERVAL_MS) / SAVE_BEAT_MS * SAVE_BEAT_MS;
    }
    return open->links ? open->saved_at_ms + MARK_USED_EVERY_MS : NO_DEADLINE;
}

static bool is_idle(const OpenRoom *open) {
    return !open->links && !open->commit_is_out && !open->working.room && !is_changing(open);
}

static int64_t unload_at(const OpenRoom *open) {
    int64_t at_ms = open->used_at_ms + UNLOAD_AFTER_MS;
    // Tickets may be only in memory, and a certificate warning takes a while to read.
    if (at_ms < open->tickets.last_expiry_ms) {
        at_ms = open->tickets.last_expiry_ms;
    }
    return is_idle(open) ? at_ms : NO_DEADLINE;
}

static int64_t next_wake(OpenRoom *open) {
    if (open->hub->is_winding_down) {
        return NO_DEADLINE;
    }
    if (open->retry_at_ms > open->hub->now_ms) {
        return open->retry_at_ms;
    }
    int64_t wake_ms = room_next_deadline(open_room_latest(open)->room);
    wake_ms = sooner(wake_ms, presence_next_wake(open));
    wake_ms = sooner(wake_ms, computers_next_wake(open));
    wake_ms = sooner(wake_ms, unload_at(open));
    wake_ms = sooner(wake_ms, open->reroutes_at_ms);
    int64_t rested_ms = budget_room_rests_until(open);
    if (rested_ms != NO_DEADLINE) {
        return sooner(wake_ms, rested_ms);
    }
    // A commit that is out brings the room back here when it completes.
    return open->commit_is_out ? wake_ms : sooner(wake_ms, next_save(open));
}

static void close_kicked_links(OpenRoom *open) {
    const Room *room = open->committed.room;
    for (Link *link = open->links; link; link = link->next) {
        bool is_stored = link->device != NONE && link->device < room->device_count;
        if (is_stored && room->devices[link->device].standing == STANDING_REMOVED) {
            link_close(link, REFUSED_KICKED);
        }
    }
}

void upkeep_drop(OpenRoom *open, Refusal refusal) {
    for (Link *link = open->links; link; link = link->next) {
        link_close(link, refusal);
        replies_forget(open, link);
        link_leave_room(link);
    }
    open_room_free(open);
}

// It spares the player whose turn it is, if it can. A call would be broken off, so its room stays.
static void reroute(OpenRoom *open) {
    const Room *room = open_room_latest(open)->room;
    const Seat *maker = roster_find(&room->roster, room_spotlight(room).seat);
    Link *chosen = NULL;
    open->reroutes_at_ms = NO_DEADLINE;
    for (Link *link = open->links; link; link = link->next) {
        if (link->call.number > 0) {
            return;
        }
        if (link->welcomed && (!chosen || (maker && chosen->device == maker->device))) {
            chosen = link;
        }
    }
    if (chosen) {
        link_close(chosen, REFUSED_MOVED);
        open->wants_save = open->wants_save || is_changing(open);
    }
}

static void act(OpenRoom *open) {
    if (open->reroutes_at_ms <= open->hub->now_ms) {
        reroute(open);
        presence_update(open);
    }
    upkeep_catch_up(open);
    presence_act(open);
    computers_think(open);
    open->wants_save = open->wants_save || (open->is_in_doubt && !open->commit_is_out);
    open->wants_save = open->wants_save || next_save(open) <= open->hub->now_ms;
}

void upkeep_settle(OpenRoom *open) {
    Hub *hub = open->hub;
    const Room *committed = open->committed.room;
    // It is still being read.
    if (!open_room_latest(open)->room) {
        return;
    }
    if (committed) {
        close_kicked_links(open);
        call_follow_room(open);
        presence_update(open);
        replies_release(open);
    }
    if ((committed && committed->closed) || unload_at(open) <= hub->now_ms) {
        upkeep_drop(open, REFUSED_CLOSED);
        return;
    }
    if (open->retry_at_ms <= hub->now_ms && !hub->is_winding_down) {
        act(open);
    }
    // Showing a new state is most of the work, so it isn't stored until the room may show it.
    if (budget_room_rests_until(open) == NO_DEADLINE || hub->is_winding_down) {
        commits_submit(open);
    }
    if (committed && open->views_are_stale) {
        replies_release(open);
    }
    open->is_idle = is_idle(open);
    budget_count_memory(open);
    schedule_move(&hub->schedule, &open->alarm, next_wake(open));
}
