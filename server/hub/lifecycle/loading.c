#include "hub/lifecycle/loading.h"

#include "hub/lifecycle/upkeep.h"
#include "hub/live/tickets.h"
#include "hub/live/turn_ink.h"
#include "hub/state/budget.h"
#include "hub/state/link.h"
#include "hub/state/reads.h"
#include "room/play.h"
#include "room/snapshot.h"

Refusal loading_parse_room(Hub *hub, const Read *read, Room **room) {
    json_t *snapshot = read_json(read);
    bool clock_is_sound = read->clock_ms >= 0 && read->clock_ms <= MAX_SAFE_INTEGER;
    *room = snapshot && clock_is_sound ? room_load(read->code, snapshot) : NULL;
    json_decref(snapshot);
    if (read->result != READ_FOUND) {
        return read->result == READ_MISSING ? REFUSED_NO_SUCH_ROOM : REFUSED_STORAGE;
    }
    if (!*room) {
        hub->stats.damaged_rooms++;
        return REFUSED_DAMAGED;
    }
    (*room)->clock_ms = read->clock_ms;
    return ACCEPTED;
}

static void submit(OpenRoom *open, Read read) {
    read.code = open->code;
    read.waiter = open;
    read.account = open->account;
    reads_submit(open->hub, read, &open->read);
}

static OpenRoom *take_waiter(const Read *read) {
    OpenRoom *open = read->waiter;
    open->read = NULL;
    return open;
}

static void answer_links(OpenRoom *open, Refusal refusal) {
    for (Link *link = open->links; link; link = link->next) {
        if (link->admission == ADMISSION_AWAITS_THIS_READ) {
            link->admission = ADMISSION_GRANTED;
            if (refusal) {
                link_close(link, refusal);
            } else {
                link_wake(link);
            }
        }
    }
    loading_admit_links(open);
}

static void finish(OpenRoom *open) {
    if (open->newest_epoch > open->epoch) {
        upkeep_drop(open, REFUSED_MOVED);
        return;
    }
    open->committed.room = open->loading;
    open->loading = NULL;
    open->committed.room->clock_read_at_ms = open->hub->now_ms;
    // A visit renews its days of keeping.
    open->wants_save = true;
    budget_count_memory(open);
    answer_links(open, ACCEPTED);
}

static void on_ink(Hub *hub, Read *read) {
    (void)hub;
    OpenRoom *open = take_waiter(read);
    if (read->result == READ_FAILED) {
        upkeep_drop(open, REFUSED_STORAGE);
        return;
    }
    if (read->text.data) {
        turn_ink_load(open, read->text.data);
    }
    finish(open);
}

static void read_ink(OpenRoom *open) {
    if (open->loading->phase != ROOM_PLAYING) {
        finish(open);
        return;
    }
    int prompt = open->loading->prompt;
    submit(open,
           (Read){.kind = READ_PARTS, .part_kind = PART_INK, .number = prompt, .then = on_ink});
}

static void on_terms(Hub *hub, Read *read) {
    (void)hub;
    OpenRoom *open = take_waiter(read);
    if (read->result == READ_FAILED) {
        upkeep_drop(open, REFUSED_STORAGE);
        return;
    }
    json_t *terms = read_json(read);
    TermList list = {0};
    // A game can go on without a damaged list, and the host can send it again.
    if (term_list_from_json(terms, &list)) {
        room_set_listed_terms(open->loading, list);
    }
    json_decref(terms);
    read_ink(open);
}

// A room never leaves memory with its timer running, so its server must have stopped. Where another
// takes over at once, the players are still there, and a pause would only hold them up.
static void pause_if_interrupted(Room *room, const Read *claim) {
    bool goes_on = claim->takes_over && claim->idle_ms < TAKEOVER_WITHIN_MS;
    if (room->pause == PAUSE_NONE && room_is_timed(room) && !goes_on) {
        room->pause = PAUSE_RESTART;
    }
}

static void on_claim(Hub *hub, Read *read) {
    OpenRoom *open = take_waiter(read);
    Refusal refusal = loading_parse_room(hub, read, &open->loading);
    if (refusal) {
        upkeep_drop(open, refusal);
        return;
    }
    open->epoch = read->epoch;
    pause_if_interrupted(open->loading, read);
    tickets_load(open, read->tickets, read->idle_ms);
    if (open->loading->terms_version > 0) {
        submit(open, (Read){.kind = READ_PARTS, .part_kind = PART_TERMS, .then = on_terms});
    } else {
        read_ink(open);
    }
}

static void on_epoch(Hub *hub, Read *read) {
    OpenRoom *open = take_waiter(read);
    if (read->result == READ_FAILED) {
        answer_links(open, REFUSED_STORAGE);
    } else if (read->result == READ_FOUND && read->epoch == open->epoch) {
        answer_links(open, ACCEPTED);
    } else {
        hub->stats.lost_rooms++;
        upkeep_drop(open, REFUSED_MOVED);
    }
}

void loading_admit_links(OpenRoom *open) {
    bool has_waiting = false;
    for (Link *link = open->links; link && !open->read; link = link->next) {
        if (link->admission == ADMISSION_AWAITS_NEXT_READ) {
            link->admission = ADMISSION_AWAITS_THIS_READ;
            has_waiting = true;
        }
    }
    if (has_waiting) {
        submit(open, open->committed.room ? (Read){.kind = READ_EPOCH, .then = on_epoch}
                                          : (Read){.kind = READ_AND_CLAIM, .then = on_claim});
    }
}
