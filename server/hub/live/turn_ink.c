#include "hub/live/turn_ink.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/ink_text.h"
#include "hub/state/budget.h"
#include "hub/state/link.h"
#include "room/play.h"

static const Rate INK_RATE = {INK_BATCHES_PER_SECOND, 1000, INK_BATCH_BURST};

bool turn_ink_is_unsaved(const OpenRoom *open) {
    return open->ink.sealed < open->ink.log.count || open->ink.unsaved.count > 0;
}

// Orders a turn's stored parts: the number of points, undos and clears before this entry. The
// entry's index wouldn't do, since batches are merged when the log is read back after a restart.
static int sequence_of(const InkLog *log, int entry) {
    int sequence = log->entries[entry].first_point;
    for (int i = 0; i < entry; i++) {
        sequence += log->entries[i].point_count == 0;
    }
    return sequence;
}

// Makes a part of the entries that no part has yet.
static void seal(TurnInk *ink) {
    if (ink->sealed == ink->log.count) {
        return;
    }
    Buffer body = {0};
    int first = ink->sealed;
    while (ink->sealed < ink->log.count) {
        buffer_append_text(&body, ink->sealed > first ? "," : "");
        ink->sealed = ink_log_write(&ink->log, ink->sealed, &body);
    }
    parts_add(&ink->unsaved,
              (Part){PART_INK, ink->log.prompt, sequence_of(&ink->log, first), body.data});
}

static void empty_log(OpenRoom *open) {
    ink_log_free(&open->ink.log);
    open->ink.sealed = 0;
    open->ink.revision = 0;
    for (Link *link = open->links; link; link = link->next) {
        link->ink_cursor = 0;
    }
}

static void wake_readers(OpenRoom *open) {
    for (Link *link = open->links; link; link = link->next) {
        if (link->is_inside && link->ink_cursor < open_room_visible_ink(open)) {
            link_wake(link);
        }
    }
}

// Strokes from a gap in the connection arrive while the room still waits for their maker.
static bool takes_ink(const Room *room, int device, const InkBatch *batch) {
    const Seat *seat = roster_find(&room->roster, batch->seat);
    return seat && seat->device == device && batch->prompt == room->prompt &&
           room->pause != PAUSE_HOST && ink_batch_suits(batch, room_spotlight(room));
}

// A change that isn't stored yet may still fail, so it can't end the turn's ink.
static bool is_wanted(const OpenRoom *open, int device, const InkBatch *batch) {
    const Room *committed = open->committed.room;
    return takes_ink(committed, device, batch) ||
           (batch->prompt == committed->prompt &&
            takes_ink(open_room_latest(open)->room, device, batch));
}

static void begin_log(OpenRoom *open, int device, const InkBatch *batch) {
    seal(&open->ink);
    empty_log(open);
    if (!takes_ink(open->committed.room, device, batch)) {
        open->ink.revision = open_room_latest(open)->revision;
    }
}

static Refusal append_batch(OpenRoom *open, int device, const InkBatch *batch) {
    InkLog *log = &open->ink.log;
    if (log->count == 0 || log->prompt != batch->prompt) {
        begin_log(open, device, batch);
    }
    Link *sender = link_of_device(open, device);
    bool sender_has_all = sender && sender->ink_cursor == log->count;
    int points_before = log->point_count;
    Refusal refusal = ink_log_add(log, batch);
    if (sender_has_all) {
        sender->ink_cursor = log->count;
    }
    open->hub->stats.ink_points += log->point_count - points_before;
    wake_readers(open);
    return refusal;
}

static Refusal add_batch(Link *link, const InkBatch *batch) {
    OpenRoom *open = link->open;
    if (!budget_has_memory(open->hub, open->account) &&
        !budget_free_memory(open->hub, open->account)) {
        return REFUSED_TOO_MUCH_INK;
    }
    if (!budget_take_ink(link, batch->point_count)) {
        return REFUSED_TOO_FAST;
    }
    return append_batch(open, link->device, batch);
}

Refusal turn_ink_receive(Link *link, const json_t *message) {
    if (!rate_take(&link->meters.ink, INK_RATE, link->open->hub->now_ms)) {
        return REFUSED_TOO_FAST;
    }
    InkBatch batch;
    if (!ink_batch_read(message, &batch)) {
        return REFUSED_BAD_FIELD;
    }
    return is_wanted(link->open, link->device, &batch) ? add_batch(link, &batch) : ACCEPTED;
}

void turn_ink_receive_from_computer(OpenRoom *open, const json_t *message) {
    InkBatch batch;
    if (ink_batch_read(message, &batch) && is_wanted(open, NONE, &batch)) {
        append_batch(open, NONE, &batch);
    }
}

void turn_ink_add_to_commit(OpenRoom *open, Commit *commit) {
    TurnInk *ink = &open->ink;
    seal(ink);
    ink->saving = ink->unsaved.count;
    for (size_t i = 0; i < ink->saving; i++) {
        Part part = ink->unsaved.items[i];
        part.body = duplicate_text(part.body);
        parts_add(&commit->parts, part);
    }
}

// Drops the first `count` parts, and those from `prompt` on.
static void drop_parts(Parts *parts, size_t count, int prompt) {
    size_t kept = 0;
    for (size_t i = 0; i < parts->count; i++) {
        if (i < count || parts->items[i].number >= prompt) {
            free(parts->items[i].body);
        } else {
            parts->items[kept++] = parts->items[i];
        }
    }
    parts->count = kept;
}

// Ink still comes in while the commit that erases it is out.
static void drop_erased_parts(Parts *parts, const Commit *commit) {
    size_t kept = 0;
    for (size_t i = 0; i < parts->count; i++) {
        if (commit_erases(commit, PART_INK, parts->items[i].number)) {
            free(parts->items[i].body);
        } else {
            parts->items[kept++] = parts->items[i];
        }
    }
    parts->count = kept;
}

void turn_ink_after_commit(OpenRoom *open, const Commit *commit) {
    TurnInk *ink = &open->ink;
    bool stored = commit->outcome == COMMIT_STORED;
    if (stored) {
        drop_parts(&ink->unsaved, ink->saving, INT32_MAX);
    } else if (ink->revision > open->committed.revision) {
        // The move that allowed this ink is lost.
        drop_parts(&ink->unsaved, 0, ink->log.prompt);
        empty_log(open);
    }
    const Room *room = open->committed.room;
    bool is_past = room && (ink->log.prompt < room->prompt || room->phase != ROOM_PLAYING);
    if (is_past && open_room_visible_ink(open) > 0) {
        seal(ink);
        empty_log(open);
    }
    if (stored) {
        drop_erased_parts(&ink->unsaved, commit);
    }
    wake_readers(open);
}

void turn_ink_load(OpenRoom *open, const char *stored) {
    if (!ink_log_read(&open->ink.log, stored)) {
        ink_log_free(&open->ink.log);
    }
    open->ink.sealed = open->ink.log.count;
}
