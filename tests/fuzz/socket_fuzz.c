// Any messages, in any phase, leave a room that can be stored and loaded.
//
// The input's first byte picks the stage. Each later line is one step, by its first letter:
// a to d send the rest as that device, with the id, seat and prompt filled in; A to D send it as it
// is; 0 to 3 disconnect; w waits, f fills or frees the disk, s stalls or releases it, k crashes.
#include <string.h>

#include "fuzz/scene.h"
#include "fuzz/stages.h"

enum {
    MAX_STEPS = 24,
    WAIT_PER_LETTER_MS = 1700,
};

static void send_filled_in(Scene *scene, int device, const char *text, size_t size) {
    json_t *command = json_loadb(text, size, 0, NULL);
    if (command) {
        scene_send(scene, device, command);
    }
}

static void crash(Scene *scene) {
    require(scene_crash(scene) || !scene_snapshot(scene));
}

static void run_step(Scene *scene, char letter, const char *rest, size_t size) {
    if (letter >= 'a' && letter < 'a' + SCENE_DEVICES) {
        send_filled_in(scene, letter - 'a', rest, size);
    } else if (letter >= 'A' && letter < 'A' + SCENE_DEVICES) {
        scene_send_text(scene, letter - 'A', rest, size);
    } else if (letter >= '0' && letter < '0' + SCENE_DEVICES) {
        scene_disconnect(scene, letter - '0');
    } else if (letter == 'w') {
        scene_wait(scene, (int)(size + 1) * WAIT_PER_LETTER_MS);
    } else if (letter == 'k') {
        crash(scene);
    }
    scene->disk_is_full ^= letter == 'f';
    scene->disk_is_stalled ^= letter == 's';
}

// A stage whose timer was running has come back paused.
static void open_stage(Scene *scene, uint8_t choice) {
    static json_t *stages;
    stages = stages ? stages : stages_record();
    const json_t *stage = json_array_get(stages, choice % json_array_size(stages));
    require(scene_open(scene, json_string_value(json_object_get(stage, "snapshot"))));
    scene_send(scene, 0, json_pack("{ss}", "type", "resume"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    Scene scene;
    open_stage(&scene, data[0]);
    const char *end = (const char *)data + size;
    const char *line = memchr(data + 1, '\n', size - 1);
    for (int steps = 0; line && line + 1 < end && steps < MAX_STEPS; steps++) {
        const char *rest = line + 2;
        const char *next = memchr(rest, '\n', (size_t)(end - rest));
        run_step(&scene, line[1], rest, (size_t)((next ? next : end) - rest));
        line = next;
    }
    crash(&scene);
    scene_close(&scene);
    return 0;
}
