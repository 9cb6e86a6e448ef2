#include "fuzz/stages.h"

#include "fuzz/scene.h"
#include "games/game.h"
#include "support/autoplay.h"

enum {
    LINES_PER_STAGE = 4,
    STEP_MS = 100,
};

// Names the moment, as the host sees it.
static void write_situation(const Scene *scene, Buffer *out) {
    const json_t *view = scene->devices[0].view;
    const json_t *game = json_object_get(view, "game");
    buffer_append_json(out, json_object_get(game, "phase"));
    buffer_append_json(out, json_object_get(game, "mode"));
    buffer_append_json(out, json_object_get(json_object_get(view, "room"), "start_blocker"));
    buffer_format(out, "%d", json_array_size(json_object_get(game, "table")) > 0);
}

static void note_stage(const Scene *scene, json_t *stages, json_t *seen) {
    Buffer situation = {0};
    write_situation(scene, &situation);
    if (!json_object_get(seen, situation.data)) {
        put_bool(seen, situation.data, true);
        json_t *stage = append_object(stages);
        put_text(stage, "snapshot", scene_snapshot(scene));
        put_array(stage, "lines");
    }
    buffer_free(&situation);
}

static void note_command(json_t *stages, size_t first, int device, const json_t *command) {
    Buffer line = {0};
    buffer_format(&line, "%c", 'a' + device);
    buffer_append_json(&line, command);
    for (size_t i = first; i < json_array_size(stages); i++) {
        json_t *lines = json_object_get(json_array_get(stages, i), "lines");
        if (json_array_size(lines) < LINES_PER_STAGE) {
            json_array_append_new(lines, json_string(line.data));
        }
    }
    buffer_free(&line);
}

static void record_game(int game, json_t *stages) {
    json_t *snapshot = scene_first_snapshot(game);
    Buffer text = {0};
    buffer_append_json(&text, snapshot);
    Scene scene;
    require(scene_open(&scene, text.data));
    json_t *seen = json_object();
    size_t first = json_array_size(stages);
    bool is_over = false;
    for (int device = 0; !is_over; device = (device + 1) % SCENE_DEVICES) {
        json_t *command = scene_choose(&scene, device);
        note_stage(&scene, stages, seen);
        is_over = text_in_is(json_object_get(scene.devices[0].view, "room"), "phase", "over");
        if (command) {
            note_command(stages, first, device, command);
            scene_send(&scene, device, command);
        }
        scene_wait(&scene, STEP_MS);
    }
    scene_close(&scene);
    json_decref(seen);
    buffer_free(&text);
    json_decref(snapshot);
}

json_t *stages_record(void) {
    json_t *stages = json_array();
    for (int game = 0; game < GAME_COUNT; game++) {
        record_game(game, stages);
    }
    return stages;
}
