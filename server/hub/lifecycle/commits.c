#include "hub/lifecycle/commits.h"

#include <string.h>

#include "base/memory.h"
#include "hub/lifecycle/gallery_parts.h"
#include "hub/live/replies.h"
#include "hub/live/tickets.h"
#include "hub/live/turn_ink.h"
#include "room/play.h"
#include "room/snapshot.h"

enum {
    RETRY_AFTER_MS = 1000
};

static void add_state(Commit *commit, Room *room, const Room *before) {
    commit->snapshot = room_save(room);
    commit->deletes_room = room->closed;
    if (before) {
        gallery_parts_add_to_commit(commit, room, before);
    }
    if (before && room->terms_version != before->terms_version) {
        Buffer body = {0};
        term_list_write(&room->listed_terms->list, &body);
        parts_add(&commit->parts, (Part){PART_TERMS, 0, 0, body.data});
    }
}

void commits_submit(OpenRoom *open) {
    if (open->commit_is_out || !(open->working.room || open->wants_save)) {
        return;
    }
    Hub *hub = open->hub;
    Commit *commit = allocate(1, sizeof *commit);
    commit->code = open->code;
    commit->epoch = open->epoch;
    commit->creates_room = !open->committed.room;
    commit->tickets = open_room_is_shared(open) ? tickets_save(open) : NULL;
    commit->clock_ms = room_clock_ms(open_room_latest(open)->room, hub->now_ms);
    open->saving = open->working;
    open->working = (Revision){0};
    if (open->saving.room) {
        add_state(commit, open->saving.room, open->committed.room);
    }
    turn_ink_add_to_commit(open, commit);
    open->commit_is_out = true;
    open->wants_save = false;
    open->saved_at_ms = hub->now_ms;
    hub->setup.storage.submit(hub->setup.storage.store, commit);
}

static void roll_back(OpenRoom *open) {
    room_free(open->saving.room);
    room_free(open->working.room);
    open->working = (Revision){0};
    open->retry_at_ms = open->hub->now_ms + RETRY_AFTER_MS;
    open->hub->stats.failed_commits++;
    replies_fail(open);
}

void commits_complete(OpenRoom *open, const Commit *commit) {
    bool stored = commit->outcome == COMMIT_STORED;
    if (!stored) {
        roll_back(open);
    } else if (open->saving.room) {
        room_free(open->committed.room);
        open->committed = open->saving;
    }
    open->saving = (Revision){0};
    open->commit_is_out = false;
    // While a save is still wanted, this commit may be from before the doubt.
    open->is_in_doubt = open->is_in_doubt && (!stored || open->wants_save);
    turn_ink_after_commit(open, commit);
}
