// Every stored change is read back, and the game goes on from what was read.
#include "hub/state/open_room.h"
#include "room/play.h"
#include "room/snapshot.h"
#include "room/view.h"
#include "simulation/world.h"

static void note_stored(World *world, const Device *device, int64_t known_id) {
    for (int id = (int)device_last_id(device); id > known_id; id--) {
        if (device_recall(device, id)) {
            world->ledger[id].stored_at = world->moment;
        }
    }
}

static void note_seating(Truth *truth, const Room *room) {
    uint32_t seating = 0;
    for (int i = 0; i < room->roster.count; i++) {
        const Seat *seat = &room->roster.seats[i];
        seating = (seating * 131 + (uint32_t)seat->number) * 131 + (uint32_t)seat->device;
    }
    truth->has_lost_felt[room->prompt] |=
        room_spotlight(room).is_for_all && seating != truth->seating;
    truth->seating = seating;
}

// By device, since a client may be let in before it has read its token.
static void note_devices(World *world, const Room *room) {
    const Seat *maker = roster_find(&room->roster, room_spotlight(room).seat);
    for (int device = 0; device < room->device_count; device++) {
        bool enters = device_is_inside(&room->devices[device]) && !world->truth.was_inside[device];
        world->tally->late_entries += enters && world->truth.has_started;
        world->truth.was_inside[device] |= enters;
        bool builds_too = room_spotlight(room).is_for_all && room_is_seated(room, device);
        world->truth.may_know[room->prompt][device] |=
            builds_too || (maker && maker->device == device);
    }
}

static void learn_truth(Server *server, const Room *room) {
    World *world = server->world;
    server->stored_at = ++world->moment;
    Truth *truth = &world->truth;
    REQUIRE(world, room->prompt >= truth->prompt && room->prompt < MAX_PROMPTS);
    truth->prompt = room->prompt;
    note_seating(truth, room);
    note_devices(world, room);
    truth->has_started = room->match > 0;
    truth->is_over = room->phase == ROOM_OVER;
    for (int i = 0; i < world->client_count; i++) {
        int device = room_find_device(room, world->clients[i].token.text);
        if (device != NONE) {
            REQUIRE(world, device_last_id(&room->devices[device]) >= truth->last_ids[i]);
            note_stored(world, &room->devices[device], truth->last_ids[i]);
            truth->last_ids[i] = device_last_id(&room->devices[device]);
            server->stored_ids[i] = truth->last_ids[i];
        }
    }
}

Room *disk_load(Server *server) {
    World *world = server->world;
    json_t *snapshot = json_loads(memory_store_snapshot(&server->store, world->code), 0, NULL);
    Room *room = room_load(world->code, snapshot);
    json_decref(snapshot);
    REQUIRE(world, room != NULL);
    learn_truth(server, room);
    return room;
}

static json_t *whole_view(const Room *room, int device, const RoomContext *context) {
    return json_pack("[o o o?]", room_shared_view(room, context),
                     room_own_view(room, device, context), room_game_view(room, device, context));
}

static void require_same_view(World *world, OpenRoom *open, const Room *loaded) {
    int device = random_below(&world->random, loaded->device_count);
    RoomContext context = open_room_context(open, loaded);
    json_t *before = whole_view(open->committed.room, device, &context);
    json_t *after = whole_view(loaded, device, &context);
    REQUIRE(world, json_equal(before, after));
    json_decref(before);
    json_decref(after);
}

// The play clock is stored beside the snapshot, and only a crash reads it back.
static void swap_in(World *world, Room *loaded) {
    OpenRoom *open = open_room_find(world->servers->hub, world->code);
    if (!open) {
        room_free(loaded);
        return;
    }
    loaded->clock_ms = open->committed.room->clock_ms;
    loaded->clock_read_at_ms = open->committed.room->clock_read_at_ms;
    require_same_view(world, open, loaded);
    room_free(open->committed.room);
    open->committed.room = loaded;
    world->tally->reloads++;
}

void disk_finish(World *world, bool succeeds) {
    Commit *commit = memory_store_finish(&world->servers->store, succeeds);
    if (!commit) {
        return;
    }
    world->tally->failed_writes += !succeeds;
    Room *loaded = succeeds && commit->snapshot ? disk_load(world->servers) : NULL;
    hub_complete(world->servers->hub, commit, world->now_ms);
    if (loaded) {
        swap_in(world, loaded);
    }
}

void disk_finish_unheard(World *world) {
    Commit *commit = memory_store_finish(&world->servers->store, true);
    if (commit) {
        room_free(disk_load(world->servers));
        commit_free(commit);
    }
}
