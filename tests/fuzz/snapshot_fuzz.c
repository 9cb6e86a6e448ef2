// Any snapshot is either refused, or gives a room that can be shown, played and ended.
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "fuzz/scene.h"

enum {
    AUTOPLAY_STEPS = 6,
    STEP_MS = 300,
};

static const char *const HOST_COMMANDS[] = {"pass", "next", "end", "rematch", "start"};

static void send_bare(Scene *scene, const char *type) {
    scene_send(scene, 0, json_pack("{ss}", "type", type));
}

// The snapshot's size varies the play, so that each stage meets more than one course.
static void play(Scene *scene, size_t size) {
    scene->random = random_from_number(size);
    send_bare(scene, "resume");
    for (int step = 0; step < AUTOPLAY_STEPS; step++) {
        json_t *command = scene_choose(scene, step % SCENE_DEVICES);
        if (command) {
            scene_send(scene, step % SCENE_DEVICES, command);
        }
        scene_wait(scene, STEP_MS);
    }
    for (int device = 1; device < SCENE_DEVICES; device++) {
        scene_disconnect(scene, device);
    }
    scene_send(scene, 0, json_pack("{ss si}", "type", "kick", "seat", (int)(size % 12)));
    scene_wait(scene, size % 2 ? STEP_MS : 1000 * STEP_MS);
    for (size_t i = 0; i < COUNT_OF(HOST_COMMANDS); i++) {
        send_bare(scene, HOST_COMMANDS[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *snapshot = allocate(size + 1, 1);
    memcpy(snapshot, data, size);
    Scene scene;
    if (scene_open(&scene, snapshot)) {
        play(&scene, size);
    }
    scene_close(&scene);
    free(snapshot);
    return 0;
}
