#include "room/play.h"

static bool clock_runs(const Room *room) {
    return room->phase == ROOM_PLAYING && room->pause == PAUSE_NONE;
}

int64_t room_clock_ms(const Room *room, int64_t now_ms) {
    return room->clock_ms + (clock_runs(room) ? now_ms - room->clock_read_at_ms : 0);
}

void room_set_phase(Room *room, RoomPhase phase, Pause pause, int64_t now_ms) {
    room->clock_ms = room_clock_ms(room, now_ms);
    room->clock_read_at_ms = now_ms;
    room->phase = phase;
    room->pause = pause;
}

Play room_read_only_play(const Room *room, const RoomContext *context) {
    const TermList *listed = room->listed_terms ? &room->listed_terms->list : NULL;
    return (Play){
        .roster = &room->roster,
        .language = room->language,
        .spoken = room_languages(room),
        .one_language = room->options.one_language,
        .own_terms = {listed, room->options.allow_guest_terms ? room->guest_terms : NULL,
                      room->preferred_terms, room->terms_version},
        .now_ms = room_clock_ms(room, context->now_ms),
        .paused = room->pause != PAUSE_NONE,
        .family_filter = room->options.family_filter,
        .has_ink = context->inked_prompt == room->prompt,
        .prompt = room->prompt,
    };
}

Play room_before_play(Room *room, const RoomContext *context) {
    Play play = room_read_only_play(room, context);
    play.random = context->random;
    play.deeds = &room->honours.deeds;
    play.gallery_pictures = json_array();
    play.first_new_picture = room->gallery.picture_count;
    play.first_amended_picture = room->gallery.first_of_latest;
    return play;
}

static void give_honours(Room *room, const Play *play) {
    json_t *summary = room_game(room)->summary(room_state(room), play);
    EveningGame game = {
        .ended_at_ms = room->attended_at_ms,
        .scores = json_object_get(summary, "scores"),
        .picture_count = room->gallery.picture_count,
        .roster = &room->roster,
        .bench = &room->bench,
    };
    honours_end_game(&room->honours, game);
    json_decref(summary);
}

void room_after_play(Room *room, Play *play, const RoomContext *context) {
    room->prompt = play->prompt;
    gallery_add_pictures(&room->gallery, room_game(room), play, room->match);
    json_decref(play->gallery_pictures);
    if (room->phase == ROOM_PLAYING && room_game_is_over(room)) {
        gallery_end_game(&room->gallery, room_game(room), room_state(room), play, room->match);
        give_honours(room, play);
        room_set_phase(room, ROOM_OVER, PAUSE_NONE, context->now_ms);
    }
}

unsigned room_roles(const Room *room, int seat) {
    return seat == NONE ? 0 : room_game(room)->roles(room_state(room), seat, &room->roster);
}

static bool turn_holder_is_away(const Room *room, const RoomContext *context) {
    const Seat *seat = roster_find(&room->roster, room_spotlight(room).seat);
    return seat && !seat_is_computer(seat) && room_is_away(context, seat->device);
}

unsigned room_host_roles(const Room *room, int device, const RoomContext *context) {
    if (device == room->host_device) {
        // A stand-in could lend the role to a second browser, so a borrowed one corrects nothing.
        return device == room->first_host ? HOST_ROLES : ROLE_ACTING_HOST | ROLE_SKIPPER;
    }
    if (device != context->acting_host) {
        return 0;
    }
    return ROLE_ACTING_HOST | (turn_holder_is_away(room, context) ? ROLE_SKIPPER : 0);
}

Refusal room_check_move(const Room *room, const MoveRule *rule, unsigned roles) {
    if (!(rule->roles & roles)) {
        return REFUSED_NOT_YOUR_TURN;
    }
    return rule->phases & IN_PHASE(*room_game_phase(room)) ? ACCEPTED : REFUSED_NOT_NOW;
}

void room_renew_secret(Room *room, int seat, const RoomContext *context) {
    if (room->phase == ROOM_PLAYING) {
        Play play = room_before_play(room, context);
        room_game(room)->renew_secret(room_state(room), seat, &play);
        room_after_play(room, &play, context);
    }
}

static int64_t game_deadline(const Room *room) {
    bool playing = room->phase == ROOM_PLAYING;
    return playing ? room_game(room)->next_deadline(room_state(room)) : NO_DEADLINE;
}

bool room_is_timed(const Room *room) {
    return game_deadline(room) != NO_DEADLINE;
}

int64_t room_next_deadline(const Room *room) {
    if (!clock_runs(room) || !room_is_timed(room)) {
        return NO_DEADLINE;
    }
    return game_deadline(room) - room->clock_ms + room->clock_read_at_ms;
}

void room_run_deadlines(Room *room, const RoomContext *context) {
    while (room_next_deadline(room) <= context->now_ms) {
        Play play = room_before_play(room, context);
        // However late the server is, the game sees its deadline on time.
        play.now_ms = game_deadline(room);
        room_game(room)->run_deadline(room_state(room), &play);
        room_after_play(room, &play, context);
    }
}

Spotlight room_spotlight(const Room *room) {
    if (room->phase != ROOM_PLAYING) {
        return (Spotlight){.seat = NONE};
    }
    Spotlight spotlight = room_game(room)->spotlight(room_state(room));
    spotlight.silenced = spotlight.silenced && clock_runs(room);
    spotlight.hidden = spotlight.hidden && clock_runs(room);
    return spotlight;
}
