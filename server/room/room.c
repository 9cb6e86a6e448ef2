#include "room/room.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "words/family_filter.h"

const char *const ROOM_PHASE_NAMES[] = {"lobby", "playing", "over", NULL};
const char *const PAUSE_NAMES[] = {"none", "host", "away", "restart", NULL};

#define OPTION(field) #field, offsetof(RoomOptions, field), SETTING_SWITCH

const Setting ROOM_OPTIONS[] = {
    {OPTION(locked), .usual = false},           {OPTION(remote), .usual = false},
    {OPTION(tv_text), .usual = true},           {OPTION(family_filter), .usual = true},
    {OPTION(allow_guest_terms), .usual = true}, {OPTION(cheers), .usual = true},
    {OPTION(one_language), .usual = false},     {0},
};

Room *room_new(RoomCode code, int game, const Language *language, const Token *host_token) {
    Room *room = allocate(1, sizeof *room);
    room->code = code;
    room->language = language;
    settings_reset(ROOM_OPTIONS, &room->options);
    Device host = device_new(host_token, STANDING_MEMBER);
    host.call = CALL_ALLOWED;
    room->devices = duplicate(&host, sizeof host);
    room->device_count = 1;
    room->guest_terms = json_array();
    room->gallery = gallery_new();
    room_choose_game(room, game);
    return room;
}

static void *copy_state(const Game *game, const void *state) {
    void *copy = duplicate(state, game->state_size);
    if (game->owned) {
        game->owned->detach(copy);
    }
    return copy;
}

static size_t state_bytes(const Game *game, const void *state) {
    return game->state_size + (game->owned ? game->owned->bytes(state) : 0);
}

static void free_state(const Game *game, void *state) {
    if (state && game->owned) {
        game->owned->release(state);
    }
    free(state);
}

Room *room_copy(const Room *room) {
    Room *copy = duplicate(room, sizeof *room);
    copy->roster.seats = duplicate_array(room->roster.seats, room->roster.count, sizeof(Seat));
    copy->bench.seats = duplicate_array(room->bench.seats, room->bench.count, sizeof(Seat));
    copy->devices = reallocate(NULL, room->device_count, sizeof(Device));
    for (int i = 0; i < room->device_count; i++) {
        copy->devices[i] = device_copy(&room->devices[i]);
    }
    for (int game = 0; game < GAME_COUNT; game++) {
        if (room->states[game]) {
            copy->states[game] = copy_state(GAMES[game], room->states[game]);
        }
    }
    if (copy->listed_terms) {
        copy->listed_terms->holders++;
    }
    json_incref(copy->guest_terms);
    json_incref(copy->preferred_terms);
    copy->gallery = gallery_copy(&room->gallery);
    copy->honours = honours_copy(&room->honours);
    return copy;
}

static void release_terms(SharedTerms *terms) {
    if (terms && --terms->holders == 0) {
        term_list_free(&terms->list);
        free(terms);
    }
}

void room_free(Room *room) {
    if (!room) {
        return;
    }
    for (int i = 0; i < room->device_count; i++) {
        device_free(&room->devices[i]);
    }
    free(room->devices);
    free(room->roster.seats);
    free(room->bench.seats);
    for (int game = 0; game < GAME_COUNT; game++) {
        free_state(GAMES[game], room->states[game]);
    }
    release_terms(room->listed_terms);
    json_decref(room->guest_terms);
    json_decref(room->preferred_terms);
    gallery_free(&room->gallery);
    honours_free(&room->honours);
    free(room);
}

size_t room_bytes(const Room *room) {
    size_t bytes = sizeof *room + (room->roster.count + room->bench.count) * sizeof(Seat) +
                   room->device_count * (sizeof(Device) + REMEMBERED_ANSWERS * sizeof(Answer)) +
                   json_array_size(room->preferred_terms) * sizeof(json_t) * 2 +
                   json_array_size(room->guest_terms) * TEXT_BYTES(MAX_TERM_LENGTH);
    for (int game = 0; game < GAME_COUNT; game++) {
        bytes += room->states[game] ? state_bytes(GAMES[game], room->states[game]) : 0;
    }
    bytes += honours_bytes(&room->honours);
    return bytes + (room->listed_terms ? room->listed_terms->bytes : 0);
}

const Game *room_game(const Room *room) {
    return GAMES[room->game];
}

void *room_state(const Room *room) {
    return room->states[room->game];
}

int *room_game_phase(const Room *room) {
    return (int *)((char *)room_state(room) + room_game(room)->phase_offset);
}

bool room_game_is_over(const Room *room) {
    return *room_game_phase(room) == room_game(room)->final_phase;
}

int room_max_teams(const Room *room) {
    return room_game(room)->max_teams ? room_game(room)->max_teams(room_state(room)) : 0;
}

void room_choose_game(Room *room, int game) {
    room->game = game;
    if (!room->states[game]) {
        room->states[game] = allocate(1, GAMES[game]->state_size);
        *room_game_phase(room) = GAMES[game]->final_phase;
        settings_reset(GAMES[game]->settings, room->states[game]);
    }
}

void room_set_listed_terms(Room *room, TermList list) {
    release_terms(room->listed_terms);
    SharedTerms terms = {.holders = 1, .list = list, .bytes = term_list_bytes(&list)};
    room->listed_terms = duplicate(&terms, sizeof terms);
}

Languages room_languages(const Room *room) {
    Languages languages = languages_of_one(room->language);
    for (int i = 0; i < room->roster.count; i++) {
        languages_add(&languages, room->roster.seats[i].language);
    }
    return languages;
}

bool room_is_lesson(const Room *room) {
    const Game *game = room_game(room);
    return roster_has_pupils(&room->roster) || roster_has_pupils(&room->bench) ||
           (game->plays_own_terms && game->plays_own_terms(room_state(room)));
}

static void mask_rude_names(const Room *room, Roster *roster) {
    Languages table = room_languages(room);
    for (int i = 0; i < roster->count; i++) {
        Seat *seat = &roster->seats[i];
        seat->is_masked = room->options.family_filter && name_is_rude(&table, seat->name);
    }
}

void room_apply_filter(Room *room) {
    mask_rude_names(room, &room->roster);
    mask_rude_names(room, &room->bench);
}

int room_find_device(const Room *room, const char *token) {
    TokenHash hash = token_hash(token);
    for (int i = 0; i < room->device_count; i++) {
        if (token_hash_equal(&room->devices[i].token, &hash)) {
            return i;
        }
    }
    return NONE;
}

bool room_is_seated(const Room *room, int device) {
    return roster_of_device(&room->roster, device).count > 0;
}

bool room_is_player(const Room *room, int device) {
    return device == room->host_device || room_is_seated(room, device) ||
           roster_of_device(&room->bench, device).count > 0;
}

bool room_is_away(const RoomContext *context, int device) {
    return !context->connected[device] || context->silent[device];
}
