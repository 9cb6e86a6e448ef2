#include "room/view.h"

#include "room/awards.h"
#include "room/cheering.h"
#include "room/door_view.h"
#include "room/play.h"
#include "room/teams.h"

typedef struct {
    int device;
    SeatSet seats;
} Viewer;

static json_t *seats_view(const Room *room, const Roster *roster, const RoomContext *context) {
    json_t *seats = json_array();
    for (int i = 0; i < roster->count; i++) {
        const Seat *seat = &roster->seats[i];
        json_t *entry = append_object(seats);
        put_int(entry, "seat", seat->number);
        put_json(entry, "name", roster_name_json(roster, seat->number));
        put_int(entry, "animal", seat->animal);
        put_text(entry, "cards", CARD_LEVEL_NAMES[seat->cards]);
        put_text(entry, "language",
                 language_code(seat->language ? seat->language : room->language));
        needs_show(&seat->needs, entry);
        put_index(entry, "team", seat->team);
        put_index(entry, "device", seat->device);
        put_bool(entry, "connected", seat_is_computer(seat) || context->connected[seat->device]);
        if (seat_is_computer(seat)) {
            put_bool(entry, "computer", true);
        }
        if (seat->is_pupil) {
            put_bool(entry, "pupil", true);
        }
        if (seat->has_fixed_name || seat->lender != NONE) {
            put_bool(entry, "fixed_name", true);
        }
    }
    return seats;
}

static json_t *terms_view(const Room *room, int viewer) {
    int from_guests = 0;
    for (int device = 0; device < room->device_count; device++) {
        from_guests += room->devices[device].terms_added;
    }
    json_t *terms = json_object();
    put_int(terms, "listed", room->listed_terms ? (int64_t)room->listed_terms->list.count : 0);
    from_guests -= room->removed_guest_terms;
    put_int(terms, "from_guests", from_guests > 0 ? from_guests : 0);
    put_int(terms, "mine", viewer == NONE ? 0 : room->devices[viewer].terms_added);
    return terms;
}

static json_t *larger_game_view(const Game *game) {
    const Game *larger = game_for_more_players(game);
    return larger ? json_pack("{ss si}", "game", larger->name, "max_seats", larger->max_seats)
                  : json_null();
}

static void show_presented_term(const Room *room, json_t *view) {
    const SharedTerms *terms = room->listed_terms;
    int place = room->presented_term - 1;
    if (place == NONE || !terms || place >= (int)terms->list.count) {
        return;
    }
    Term term = terms->list.terms[place];
    put_json(view, "presented",
             json_pack("{si ss ss* ss*}", "index", place, "term", term.text, "hint", term.hint,
                       "picture", deck_picture_of(room->language, term.text)));
}

// What the lobby needs to know of the game.
static void show_rules(const Room *room, const Play *play, json_t *view) {
    const Game *game = room_game(room);
    json_t *rules = put_object(view, "rules");
    put_int(rules, "min_seats", game->min_seats);
    put_int(rules, "max_seats", game->max_seats);
    put_int(rules, "max_teams", room_max_teams(room));
    put_int(rules, "min_seats_in_play",
            room_max_teams(room) > 1 ? 2 * game->min_team_size : game->min_seats);
    put_int(rules, "min_team_size", game->min_team_size);
    put_bool(rules, "joins_in_play", game->can_join != NULL);
    put_json(rules, "larger_game", larger_game_view(game));
    put_json(view, "settings", settings_json(game->settings, room_state(room), &room->roster));
    bool is_lobby = room->phase == ROOM_LOBBY;
    put_json(view, "ranges",
             is_lobby || play->paused ? settings_ranges(game->settings) : json_null());
    json_t *remedy = put_object(view, "start_remedy");
    Refusal blocker = is_lobby ? game->can_start(room_state(room), play, remedy) : ACCEPTED;
    put_text(view, "start_blocker", refusal_reason(blocker));
}

static void allow_moves(const Room *room, int seat, unsigned roles, json_t *may) {
    for (const MoveRule *rule = room_game(room)->moves; rule->verb; rule++) {
        if (room_check_move(room, rule, roles) == ACCEPTED) {
            json_t *movers = json_object_get(may, rule->verb);
            json_array_append_new(movers ? movers : put_array(may, rule->verb), json_index(seat));
        }
    }
}

json_t *room_shared_game_view(const Room *room, const RoomContext *context) {
    if (room->phase == ROOM_LOBBY) {
        return NULL;
    }
    Play play = room_read_only_play(room, context);
    json_t *view = room_game(room)->shared_view(room_state(room), &play);
    put_index(view, "active_seat", room_spotlight(room).seat);
    if (room->phase == ROOM_OVER) {
        put_json(view, "awards", awards_view(room->honours.awards, room_game(room), &play));
    }
    if (room->phase == ROOM_PLAYING && room_max_teams(room) > 1) {
        SeatSet movable = teams_movable_seats(room, context);
        put_json(view, "may_change_team", seat_set_json(&movable));
    }
    return view;
}

static json_t *own_game_part(const Room *room, const Viewer *viewer, const RoomContext *context,
                             const json_t *shared) {
    Play play = room_read_only_play(room, context);
    json_t *view = room_game(room)->own_view(room_state(room), &viewer->seats, &play, shared);
    json_t *may = put_object(view, "may");
    for (int i = 0; i < viewer->seats.count; i++) {
        allow_moves(room, viewer->seats.numbers[i], room_roles(room, viewer->seats.numbers[i]),
                    may);
    }
    allow_moves(room, NONE, room_host_roles(room, viewer->device, context), may);
    return view;
}

static json_t *game_part(const Room *room, const Viewer *viewer, const RoomContext *context) {
    json_t *view = room_shared_game_view(room, context);
    if (view) {
        json_object_update_new(view, own_game_part(room, viewer, context, view));
    }
    return view;
}

json_t *room_shared_view(const Room *room, const RoomContext *context) {
    Play play = room_read_only_play(room, context);
    json_t *view = json_object();
    put_text(view, "code", room->code.text);
    put_text(view, "game", room_game(room)->name);
    put_text(view, "language", language_code(room->language));
    put_text(view, "phase", ROOM_PHASE_NAMES[room->phase]);
    put_bool(view, "paused", play.paused);
    put_text(view, "pause_reason", play.paused ? PAUSE_NAMES[room->pause] : NULL);
    put_bool(view, "resuming", room->pause == PAUSE_RESTART && context->is_resuming);
    put_int(view, "host_device", context->acting_host);
    show_rules(room, &play, view);
    put_json(view, "options", settings_json(ROOM_OPTIONS, &room->options, NULL));
    put_json(view, "seats", seats_view(room, &room->roster, context));
    put_json(view, "bench", seats_view(room, &room->bench, context));
    put_int(view, "match", room->match);
    show_presented_term(room, view);
    gallery_show(&room->gallery, view);
    if (room->phase == ROOM_OVER) {
        put_json(view, "evening", evening_view(&room->honours.evening));
    }
    return view;
}

static json_t *own_part(const Room *room, const Viewer *viewer, const RoomContext *context) {
    json_t *view = json_object();
    bool acts_as_host = viewer->device == context->acting_host;
    put_bool(view, "host", acts_as_host);
    put_bool(view, "stand_in", acts_as_host && viewer->device != room->host_device);
    put_bool(view, "borrowed_host",
             viewer->device == room->host_device && viewer->device != room->first_host);
    put_index(view, "device", viewer->device);
    put_json(view, "mine", seat_set_json(&viewer->seats));
    SeatSet cheering = room_cheering_seats(room, viewer->device);
    put_json(view, "may_cheer", seat_set_json(&cheering));
    put_json(view, "terms", terms_view(room, viewer->device));
    door_show(room, viewer->device, context, view);
    return view;
}

static Viewer viewer_of(const Room *room, int device) {
    return (Viewer){device, roster_of_device(&room->roster, device)};
}

json_t *room_own_view(const Room *room, int device, const RoomContext *context) {
    Viewer viewer = viewer_of(room, device);
    return own_part(room, &viewer, context);
}

json_t *room_own_game_view(const Room *room, int device, const RoomContext *context,
                           const json_t *shared) {
    Viewer viewer = viewer_of(room, device);
    return own_game_part(room, &viewer, context, shared);
}

json_t *room_game_view(const Room *room, int device, const RoomContext *context) {
    Viewer viewer = viewer_of(room, device);
    return game_part(room, &viewer, context);
}

json_t *room_computer_view(const Room *room, int seat, const RoomContext *context) {
    Viewer viewer = {NONE, {.numbers = {seat}, .count = 1}};
    json_t *room_part = room_shared_view(room, context);
    json_object_update_new(room_part, own_part(room, &viewer, context));
    return json_pack("{so so?}", "room", room_part, "game", game_part(room, &viewer, context));
}
