#include "hub/lifecycle/creation.h"

#include "hub/lifecycle/commits.h"
#include "hub/lifecycle/upkeep.h"
#include "hub/state/budget.h"

// The store finds out whether the code is free there.
static void create_with_new_code(Hub *hub, Creation *creation) {
    do {
        creation->code = code_draw(&hub->setup.random);
    } while (open_room_find(hub, creation->code));
    creation->token = token_draw(&hub->setup.random);
    OpenRoom *open = open_room_new(hub, creation->code, creation->account);
    open->creation = creation;
    open_room_accept(
        open, room_new(creation->code, creation->game, creation->language, &creation->token));
    upkeep_settle(open);
}

void creation_begin(Hub *hub, Creation *creation) {
    if (hub->is_winding_down || !budget_free_memory(hub, creation->account)) {
        creation->refusal = hub->is_winding_down ? REFUSED_STORAGE : REFUSED_SERVER_FULL;
        creation->done(creation);
    } else {
        create_with_new_code(hub, creation);
    }
}

void creation_finish(OpenRoom *open, const Commit *commit) {
    Hub *hub = open->hub;
    Creation *creation = open->creation;
    bool stored = commit->outcome == COMMIT_STORED;
    open->creation = NULL;
    if (stored) {
        open->epoch = commit->epoch;
        commits_complete(open, commit);
        upkeep_settle(open);
    } else {
        open_room_free(open);
    }
    if (commit->outcome == COMMIT_FENCED) {
        create_with_new_code(hub, creation);
        return;
    }
    hub->stats.rooms_created += stored;
    hub->stats.failed_commits += !stored;
    creation->refusal = stored ? ACCEPTED : REFUSED_STORAGE;
    creation->done(creation);
}
