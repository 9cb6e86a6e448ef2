#include "room/snapshot.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "room/upgrade.h"

static json_t *save_seat(const Seat *seat) {
    json_t *saved = json_object();
    put_int(saved, "number", seat->number);
    put_text(saved, "name", seat->name);
    put_int(saved, "animal", seat->animal);
    put_text(saved, "cards", CARD_LEVEL_NAMES[seat->cards]);
    if (seat->language) {
        put_text(saved, "language", language_code(seat->language));
    }
    needs_show(&seat->needs, saved);
    put_index(saved, "team", seat->team);
    put_index(saved, "device", seat->device);
    put_index(saved, "lender", seat->lender);
    put_index(saved, "former_team", seat->former_team);
    put_bool(saved, "has_fixed_name", seat->has_fixed_name);
    put_bool(saved, "is_pupil", seat->is_pupil);
    put_bool(saved, "is_new_to_host", seat->is_new_to_host);
    return saved;
}

static json_t *save_roster(const Roster *roster) {
    json_t *seats = json_array();
    for (int i = 0; i < roster->count; i++) {
        json_array_append_new(seats, save_seat(&roster->seats[i]));
    }
    return seats;
}

static void save_people(const Room *room, json_t *saved) {
    json_t *devices = put_array(saved, "devices");
    for (int i = 0; i < room->device_count; i++) {
        json_array_append_new(devices, device_save(&room->devices[i]));
    }
    put_int(saved, "host_device", room->host_device);
    put_int(saved, "first_host", room->first_host);
    put_bool(saved, "stays_open", room->stays_open);
    put_int(saved, "attended_at_ms", room->attended_at_ms);
    put_json(saved, "seats", save_roster(&room->roster));
    put_json(saved, "bench", save_roster(&room->bench));
    put_int(saved, "next_seat", room->next_seat);
}

static void save_games(const Room *room, json_t *saved) {
    json_t *states = put_object(saved, "states");
    for (int i = 0; i < GAME_COUNT; i++) {
        if (room->states[i]) {
            json_t *state = GAMES[i]->save(room->states[i]);
            put_json(state, "settings",
                     settings_json(GAMES[i]->settings, room->states[i], &room->roster));
            put_json(states, GAMES[i]->name, state);
        }
    }
}

char *room_save(const Room *room) {
    json_t *saved = json_object();
    put_int(saved, "version", SNAPSHOT_VERSION);
    put_text(saved, "language", language_code(room->language));
    json_object_update_new(saved, settings_json(ROOM_OPTIONS, &room->options, NULL));
    put_text(saved, "rescue_code", room->rescue_code);
    put_text(saved, "game", room_game(room)->name);
    put_text(saved, "phase", ROOM_PHASE_NAMES[room->phase]);
    put_text(saved, "pause", PAUSE_NAMES[room->pause]);
    put_int(saved, "match", room->match);
    put_int(saved, "prompt", room->prompt);
    put_int(saved, "terms_version", room->terms_version);
    if (room->preferred_terms) {
        put_json(saved, "preferred_terms", json_incref(room->preferred_terms));
    }
    put_int(saved, "presented_term", room->presented_term);
    put_json(saved, "guest_terms", json_incref(room->guest_terms));
    put_int(saved, "removed_guest_terms", room->removed_guest_terms);
    gallery_save(&room->gallery, saved);
    honours_save(&room->honours, saved);
    save_games(room, saved);
    save_people(room, saved);
    Buffer text = {0};
    buffer_append_json(&text, saved);
    json_decref(saved);
    return text.data;
}

static void load_devices(Room *room, Fields *saved) {
    const json_t *devices = fields_array(saved, "devices", MAX_DEVICES);
    room->device_count = (int)json_array_size(devices);
    room->devices = allocate(room->device_count, sizeof(Device));
    for (int i = 0; i < room->device_count; i++) {
        Fields item = fields_item(saved, devices, i);
        room->devices[i] = device_load(&item, room->device_count);
    }
    room->host_device = fields_int(saved, "host_device", 0, room->device_count - 1);
    room->first_host = fields_int(saved, "first_host", 0, room->device_count - 1);
    room->stays_open = fields_bool(saved, "stays_open");
    room->attended_at_ms = fields_count(saved, "attended_at_ms");
}

static Seat load_seat(const Room *room, Fields *saved) {
    Seat seat = {.number = fields_int(saved, "number", 0, room->next_seat - 1)};
    fields_require(saved, "number",
                   !roster_find(&room->roster, seat.number) &&
                       !roster_find(&room->bench, seat.number));
    fields_copy_text(saved, "name", seat.name, sizeof seat.name);
    seat.animal = fields_int(saved, "animal", 0, MAX_SEATS - 1);
    seat.cards = fields_choice_or(saved, "cards", CARD_LEVEL_NAMES, CARDS_ALL);
    if (fields_has(saved, "language")) {
        seat.language = language_find(fields_text(saved, "language"));
    }
    needs_read(&seat.needs, saved);
    seat.team = fields_index(saved, "team", MAX_TEAMS - 1);
    seat.device = fields_index(saved, "device", room->device_count - 1);
    seat.lender = fields_index_or_none(saved, "lender", room->device_count - 1);
    seat.former_team = fields_index_or_none(saved, "former_team", MAX_TEAMS - 1);
    seat.has_fixed_name = fields_bool_or(saved, "has_fixed_name", false);
    seat.is_pupil = fields_bool_or(saved, "is_pupil", false);
    seat.is_new_to_host = fields_bool_or(saved, "is_new_to_host", false);
    return seat;
}

static void load_roster(Room *room, Fields *saved, const char *name, Roster *roster) {
    const json_t *seats = fields_array(saved, name, MAX_SEATS - room->roster.count);
    for (size_t i = 0; i < json_array_size(seats); i++) {
        Fields item = fields_item(saved, seats, i);
        roster_add(roster, load_seat(room, &item));
    }
}

static void load_seats(Room *room, Fields *saved) {
    room->next_seat = fields_int(saved, "next_seat", 0, MAX_SERIAL);
    load_roster(room, saved, "seats", &room->roster);
    load_roster(room, saved, "bench", &room->bench);
}

static void load_guest_terms(Room *room, Fields *saved) {
    const json_t *terms = fields_array(saved, "guest_terms", MAX_GUEST_TERMS);
    room->removed_guest_terms = fields_int_or(saved, "removed_guest_terms", 0, MAX_SERIAL, 0);
    room->guest_terms = json_deep_copy(terms);
    for (size_t i = 0; i < json_array_size(terms); i++) {
        fields_require(saved, "guest_terms", json_is_string(json_array_get(terms, i)));
    }
}

static void load_lesson(Room *room, Fields *saved) {
    room->presented_term = fields_int_or(saved, "presented_term", 0, MAX_LISTED_TERMS, 0);
    if (fields_has(saved, "preferred_terms")) {
        int places[MAX_PREFERRED_TERMS];
        int count = fields_ints(saved, "preferred_terms", MAX_LISTED_TERMS - 1, places,
                                MAX_PREFERRED_TERMS);
        room->preferred_terms = json_ints(places, count);
    }
}

static void load_games(Room *room, Fields *saved) {
    Fields states = fields_object(saved, "states");
    for (int i = 0; i < GAME_COUNT; i++) {
        if (fields_has(&states, GAMES[i]->name)) {
            Fields state = fields_object(&states, GAMES[i]->name);
            Fields settings = fields_object(&state, "settings");
            room_choose_game(room, i);
            settings_read(GAMES[i]->settings, room->states[i], &settings, NULL);
            GAMES[i]->load(room->states[i], &state);
        }
    }
    room->game = game_index(fields_text(saved, "game"));
    bool has_state = room->game != NONE && room->states[room->game];
    fields_require(saved, "game", has_state);
    if (has_state) {
        fields_require(saved, "phase", room_game_is_over(room) == (room->phase != ROOM_PLAYING));
    }
}

// A room outlasts the removal of its language.
static const Language *load_language(Fields *saved) {
    const Language *language = language_find(fields_text(saved, "language"));
    return language ? language : language_find("en");
}

static Room *load_current(RoomCode code, const json_t *snapshot) {
    Fields saved = fields_of(snapshot);
    fields_int(&saved, "version", SNAPSHOT_VERSION, SNAPSHOT_VERSION);
    Room *room = allocate(1, sizeof *room);
    room->code = code;
    room->language = load_language(&saved);
    settings_reset(ROOM_OPTIONS, &room->options);
    settings_read(ROOM_OPTIONS, &room->options, &saved, NULL);
    if (fields_has(&saved, "rescue_code")) {
        fields_copy_text(&saved, "rescue_code", room->rescue_code, sizeof room->rescue_code);
    }
    load_devices(room, &saved);
    load_seats(room, &saved);
    room->phase = fields_choice(&saved, "phase", ROOM_PHASE_NAMES);
    room->pause = fields_choice(&saved, "pause", PAUSE_NAMES);
    room->match = fields_int(&saved, "match", 0, MAX_SERIAL);
    room->prompt = fields_int(&saved, "prompt", 0, MAX_SERIAL);
    room->terms_version = fields_int(&saved, "terms_version", 0, MAX_SERIAL);
    room->gallery = gallery_load(&saved);
    room->honours = honours_load(&saved, room->gallery.picture_count);
    load_guest_terms(room, &saved);
    load_lesson(room, &saved);
    load_games(room, &saved);
    if (!fields_ok(&saved)) {
        room_free(room);
        return NULL;
    }
    room_apply_filter(room);
    return room;
}

Room *room_load(RoomCode code, const json_t *snapshot) {
    json_t *upgraded = upgrade_snapshot(snapshot);
    Room *room = load_current(code, upgraded);
    json_decref(upgraded);
    return room;
}
