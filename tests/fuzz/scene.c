#include "fuzz/scene.h"

#include <stdlib.h>
#include <string.h>

#include "room/door.h"
#include "room/snapshot.h"
#include "support/autoplay.h"

static const RoomCode CODE = {"KTRWMB"};

void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static Token token_of(int device) {
    return (Token){{(char)('a' + device)}};
}

json_t *scene_first_snapshot(int game) {
    Token token = token_of(0);
    Room *room = room_new(CODE, game, language_find("en"), &token);
    for (int device = 1; device < SCENE_DEVICES; device++) {
        token = token_of(device);
        door_receive(room,
                     (Arrival){door_add_device(room, &token, &(RoomContext){0}), NONE, false});
    }
    char *saved = room_save(room);
    json_t *snapshot = json_loads(saved, 0, NULL);
    free(saved);
    room_free(room);
    return snapshot;
}

static void ignore_wake(void *socket) {
    (void)socket;
}

static bool start_hub(Scene *scene) {
    HubSetup setup = {
        .storage = memory_store_storage(&scene->store),
        .random = random_from_number(1),
        .wake = ignore_wake,
    };
    scene->hub = hub_new(&setup);
    return hub_find_room(scene->hub, CODE, NULL, scene->now_ms) == ACCEPTED;
}

static void stop_hub(Scene *scene) {
    for (int device = 0; device < SCENE_DEVICES; device++) {
        scene_disconnect(scene, device);
    }
    hub_free(scene->hub);
    memory_store_drop_waiting(&scene->store);
}

bool scene_open(Scene *scene, const char *snapshot) {
    *scene = (Scene){.store = memory_store_new(), .random = random_from_number(2)};
    json_t *room = put_object(scene->store.rooms, CODE.text);
    put_json(room, "snapshot", json_string_nocheck(snapshot));
    put_object(room, "parts");
    return start_hub(scene);
}

void scene_close(Scene *scene) {
    stop_hub(scene);
    memory_store_free(&scene->store);
}

bool scene_crash(Scene *scene) {
    stop_hub(scene);
    return start_hub(scene);
}

static void read_frame(SceneDevice *device) {
    Buffer frame = {0};
    while (!link_take_frame(device->link, &frame)) {
    }
    json_t *messages = json_loadb(frame.data, frame.size, 0, NULL);
    require(json_array_size(messages) > 0);
    for (size_t i = 0; i < json_array_size(messages); i++) {
        json_t *message = json_array_get(messages, i);
        if (text_in_is(message, "type", "view")) {
            json_decref(device->view);
            device->view = json_incref(message);
        } else if (text_in_is(message, "type", "welcome")) {
            device->last_id = json_integer_value(json_object_get(message, "last_id"));
        }
    }
    json_decref(messages);
    buffer_free(&frame);
}

static void settle(Scene *scene) {
    while (scene->store.waiting && !scene->disk_is_stalled) {
        Commit *commit = memory_store_finish(&scene->store, !scene->disk_is_full);
        hub_complete(scene->hub, commit, scene->now_ms);
    }
    for (int i = 0; i < SCENE_DEVICES; i++) {
        while (scene->devices[i].link && link_has_frame(scene->devices[i].link)) {
            read_frame(&scene->devices[i]);
        }
    }
}

static void receive(Scene *scene, int device, const char *text, size_t size) {
    if (scene->devices[device].link) {
        hub_receive(scene->hub, scene->devices[device].link, text, size, scene->now_ms);
        settle(scene);
    }
}

void scene_connect(Scene *scene, int device) {
    SceneDevice *own = &scene->devices[device];
    if (own->link) {
        return;
    }
    hub_connect(scene->hub, CODE, NULL, own, &own->link, scene->now_ms);
    Buffer hello = {0};
    buffer_format(&hello, "{\"type\":\"hello\",\"token\":\"%s\"}", token_of(device).text);
    receive(scene, device, hello.data, hello.size);
    buffer_free(&hello);
}

void scene_disconnect(Scene *scene, int device) {
    SceneDevice *own = &scene->devices[device];
    if (own->link) {
        hub_disconnect(scene->hub, own->link, scene->now_ms);
    }
    json_decref(own->view);
    *own = (SceneDevice){0};
}

void scene_send_text(Scene *scene, int device, const char *text, size_t size) {
    scene_connect(scene, device);
    receive(scene, device, text, size);
}

void scene_send(Scene *scene, int device, json_t *command) {
    scene_connect(scene, device);
    SceneDevice *own = &scene->devices[device];
    json_t *mine = json_object_get(json_object_get(own->view, "room"), "mine");
    json_t *prompt = json_object_get(json_object_get(own->view, "game"), "prompt");
    json_t *message = json_pack("{sO* sO*}", "seat", json_array_get(mine, 0), "prompt", prompt);
    put_int(message, "id", ++own->last_id);
    json_object_update_new(message, command);
    Buffer text = {0};
    buffer_append_json(&text, message);
    receive(scene, device, text.data, text.size);
    buffer_free(&text);
    json_decref(message);
}

void scene_wait(Scene *scene, int duration_ms) {
    int64_t until_ms = scene->now_ms + duration_ms;
    // A missed alarm would count as a freeze, and stop the clock.
    while (scene->now_ms < until_ms) {
        int64_t wake_ms = hub_next_wake(scene->hub);
        wake_ms = wake_ms > scene->now_ms ? wake_ms : scene->now_ms + 1;
        scene->now_ms = wake_ms < until_ms ? wake_ms : until_ms;
        hub_tick(scene->hub, scene->now_ms);
        settle(scene);
    }
}

json_t *scene_choose(Scene *scene, int device) {
    scene_connect(scene, device);
    return autoplay_choose(scene->devices[device].view, 1, &scene->random);
}

const char *scene_snapshot(const Scene *scene) {
    return memory_store_snapshot(&scene->store, CODE);
}
