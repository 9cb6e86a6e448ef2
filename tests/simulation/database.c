// The database that two servers share. Requests and answers take their time, and may be lost.
#include <stdlib.h>

#include "base/memory.h"
#include "simulation/world.h"

static void send_report(Server *server, Report report) {
    Report **end = &server->reports;
    while (*end) {
        end = &(*end)->next;
    }
    *end = duplicate(&report, sizeof report);
}

static void set_clock(Server *server) {
    server->store.now_ms = server->world->now_ms;
}

// Whatever epoch a commit names, only the last server to claim the room may get one stored.
static void note_outcome(Server *server, const Commit *commit) {
    World *world = server->world;
    world->tally->fenced += commit->outcome == COMMIT_FENCED;
    world->tally->failed_writes += commit->outcome == COMMIT_FAILED;
    if (commit->outcome != COMMIT_STORED) {
        return;
    }
    REQUIRE(world, world->owner == server);
    if (commit->snapshot) {
        room_free(disk_load(server));
    }
}

static Parts copy_parts(const Parts *parts) {
    Parts copy = {0};
    for (size_t i = 0; i < parts->count; i++) {
        Part part = parts->items[i];
        part.body = part.body ? duplicate_text(part.body) : NULL;
        parts_add(&copy, part);
    }
    return copy;
}

static Commit *copy_commit(const Commit *commit) {
    Commit *copy = duplicate(commit, sizeof *commit);
    copy->snapshot = commit->snapshot ? duplicate_text(commit->snapshot) : NULL;
    copy->tickets = NULL;
    copy->parts = copy_parts(&commit->parts);
    copy->erased = copy_parts(&commit->erased);
    return copy;
}

void database_land_late_commit(World *world) {
    Commit *commit = world->late_commit;
    if (commit) {
        world->late_commit = NULL;
        set_clock(world->late_sender);
        commit->outcome = memory_store_write(&world->late_sender->store, commit);
        world->tally->late_commits += commit->outcome == COMMIT_STORED;
        note_outcome(world->late_sender, commit);
        commit_free(commit);
    }
}

// It is stored now, later or never.
static void lose_commit(Server *server) {
    World *world = server->world;
    Commit *commit = memory_store_finish(&server->store, false);
    if (!world_one_in(world, 3)) {
        database_land_late_commit(world);
        world->late_commit = copy_commit(commit);
        world->late_sender = server;
    }
    if (world_one_in(world, 2)) {
        database_land_late_commit(world);
    }
    commit->outcome = COMMIT_UNKNOWN;
    world->tally->unknown++;
    send_report(server, (Report){.commit = commit});
}

void database_lose_connection(Server *server) {
    for (Report **place = &server->reports; *place;) {
        Report *report = *place;
        if (report->commit) {
            report->commit->outcome = COMMIT_UNKNOWN;
        } else if (report->read) {
            report->read->result = READ_FAILED;
        } else {
            *place = report->next;
            free(report);
            continue;
        }
        place = &report->next;
    }
    if (server->store.waiting && !server->is_cut_off) {
        lose_commit(server);
    }
}

static void note_claim(Server *server, int64_t epoch) {
    World *world = server->world;
    world->tally->takeovers += world->owner != server;
    world->owner = server;
    for (Server *other = world->servers; other < world->servers + world->server_count; other++) {
        if (other != server && !other->is_cut_off) {
            send_report(other, (Report){.epoch = epoch});
        }
    }
}

static void work_on_read(Server *server, bool succeeds) {
    server->store.reads_fail = !succeeds;
    Read *read = memory_store_finish_read(&server->store);
    if (succeeds && read->kind == READ_AND_CLAIM) {
        note_claim(server, read->epoch);
    }
    send_report(server, (Report){.read = read});
}

bool database_work(Server *server, bool reliably) {
    World *world = server->world;
    MemoryStore *store = &server->store;
    if (!store->waiting && !store->waiting_reads) {
        return false;
    }
    set_clock(server);
    bool succeeds = !server->is_cut_off && (reliably || !world_one_in(world, 30));
    if (store->waiting_reads && (!store->waiting || world_one_in(world, 2))) {
        work_on_read(server, succeeds);
    } else if (succeeds && !reliably && world_one_in(world, 40)) {
        lose_commit(server);
    } else {
        Commit *commit = memory_store_finish(store, succeeds);
        note_outcome(server, commit);
        send_report(server, (Report){.commit = commit});
    }
    return true;
}

bool database_report(Server *server) {
    World *world = server->world;
    Report *report = server->reports;
    if (!report || server->is_frozen) {
        return false;
    }
    server->reports = report->next;
    if (report->commit) {
        hub_complete(server->hub, report->commit, world->now_ms);
    } else if (report->read) {
        hub_complete_read(server->hub, report->read, world->now_ms);
    } else {
        hub_hear_of_epoch(server->hub, world->code, report->epoch, world->now_ms);
    }
    free(report);
    return true;
}
