// A stored room on a fresh hub, with four devices, for a fuzz target to play in.
#pragma once

#include "hub/hub.h"
#include "support/memory_store.h"

enum {
    SCENE_DEVICES = 4
};

typedef struct {
    Link *link;
    json_t *view;
    int64_t last_id;
} SceneDevice;

typedef struct {
    Hub *hub;
    MemoryStore store;
    Random random;
    int64_t now_ms;
    bool disk_is_full;
    bool disk_is_stalled;
    // The first is the host.
    SceneDevice devices[SCENE_DEVICES];
} Scene;

// The snapshot of a new room that knows the scene's devices.
json_t *scene_first_snapshot(int game);

// Returns false if the hub refuses the snapshot. Either way, the scene must be closed.
bool scene_open(Scene *scene, const char *snapshot);
void scene_close(Scene *scene);
// Loses all that isn't stored. Returns false if the room can't be loaded again.
bool scene_crash(Scene *scene);

void scene_connect(Scene *scene, int device);
void scene_disconnect(Scene *scene, int device);
// Connects the device first, if need be. Any frame that isn't a JSON array aborts.
void scene_send_text(Scene *scene, int device, const char *text, size_t size);
// Takes the command over, and gives it the device's next id, and its seat and prompt if it has
// none.
void scene_send(Scene *scene, int device, json_t *command);
// NULL once the room is closed.
const char *scene_snapshot(const Scene *scene);
void scene_wait(Scene *scene, int duration_ms);
// What the device would do next, or NULL.
json_t *scene_choose(Scene *scene, int device);

// Aborts unless the condition holds.
void require(bool condition);
