// The host's commands that set the room up and run the evening.
#include "room/bench.h"
#include "room/door.h"
#include "room/handlers.h"
#include "room/play.h"

// Takes any game's settings, so that a script can send the same ones to each.
static bool are_known_settings(const json_t *settings) {
    json_t *unknown = json_deep_copy(settings);
    for (int i = 0; i < GAME_COUNT; i++) {
        for (const Setting *setting = GAMES[i]->settings; setting->name; setting++) {
            json_object_del(unknown, setting->name);
        }
    }
    bool all_known = json_object_size(unknown) == 0;
    json_decref(unknown);
    return all_known;
}

static bool may_change_in_play(const Room *room, const Fields *settings) {
    for (const Setting *setting = room_game(room)->settings; setting->name; setting++) {
        if (fields_has(settings, setting->name) && !setting->in_pause) {
            return false;
        }
    }
    return room->pause != PAUSE_NONE;
}

Refusal handle_configure(Command *command) {
    Room *room = command->room;
    Fields settings = fields_object(&command->fields, "settings");
    if (room->phase == ROOM_PLAYING && !may_change_in_play(room, &settings)) {
        return REFUSED_NOT_NOW;
    }
    fields_require(&command->fields, "settings", are_known_settings(settings.object));
    int max_teams = room_max_teams(room);
    settings_read(room_game(room)->settings, room_state(room), &settings, &room->roster);
    if (room_max_teams(room) != max_teams) {
        adapt_teams(room, max_teams);
    }
    return ACCEPTED;
}

Refusal handle_options(Command *command) {
    Room *room = command->room;
    Fields *fields = &command->fields;
    bool was_remote = room->options.remote;
    settings_read(ROOM_OPTIONS, &room->options, fields, NULL);
    if (room->options.remote && !was_remote) {
        if (!device_may_call(&room->devices[command->device])) {
            return REFUSED_FIRST_HOST_ONLY;
        }
        door_lock_for_call(room, command->device);
    }
    if (fields_has(fields, "locked")) {
        door_set_lock(room, fields_bool(fields, "locked"), command->context);
    }
    if (fields_has(fields, "language")) {
        room->language = read_language(command, room->language);
        if (room->phase == ROOM_PLAYING) {
            return REFUSED_NOT_NOW;
        }
    }
    room_apply_filter(room);
    return ACCEPTED;
}

static Refusal set_phase(Command *command, RoomPhase phase, Pause pause) {
    room_set_phase(command->room, phase, pause, command->context->now_ms);
    return ACCEPTED;
}

Refusal handle_start(Command *command) {
    Room *room = command->room;
    Play before = room_read_only_play(room, command->context);
    Refusal refusal = room_game(room)->can_start(room_state(room), &before, NULL);
    if (refusal) {
        return refusal;
    }
    room->match++;
    room->presented_term = 0;
    door_lock_for_game(room);
    gallery_begin_game(&room->gallery);
    honours_begin_game(&room->honours);
    for (int i = 0; i < room->device_count; i++) {
        room->devices[i].left_team = NONE;
    }
    set_phase(command, ROOM_PLAYING, PAUSE_NONE);
    Play play = room_before_play(room, command->context);
    room_game(room)->start(room_state(room), &play);
    room_after_play(room, &play, command->context);
    return ACCEPTED;
}

Refusal handle_pause(Command *command) {
    return set_phase(command, ROOM_PLAYING, PAUSE_HOST);
}

Refusal handle_resume(Command *command) {
    return set_phase(command, ROOM_PLAYING, PAUSE_NONE);
}

Refusal handle_end(Command *command) {
    Room *room = command->room;
    Play play = room_before_play(room, command->context);
    room_game(room)->end(room_state(room), &play);
    room_after_play(room, &play, command->context);
    return ACCEPTED;
}

Refusal handle_rematch(Command *command) {
    bench_clear(command->room);
    return set_phase(command, ROOM_LOBBY, PAUSE_NONE);
}

Refusal handle_switch_game(Command *command) {
    Room *room = command->room;
    int game = game_index(fields_text(&command->fields, "game"));
    fields_require(&command->fields, "game", game != NONE);
    bench_clear(room);
    set_phase(command, ROOM_LOBBY, PAUSE_NONE);
    if (game == NONE || game == room->game) {
        return ACCEPTED;
    }
    int max_teams = room_max_teams(room);
    room->presented_term = 0;
    room_choose_game(room, game);
    adapt_teams(room, max_teams);
    return ACCEPTED;
}

Refusal handle_close(Command *command) {
    command->room->closed = true;
    return set_phase(command, ROOM_LOBBY, PAUSE_NONE);
}
