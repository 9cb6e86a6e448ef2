#include "hub/live/computers.h"

#include "base/memory.h"
#include "base/text.h"
#include "hub/live/presence.h"
#include "hub/live/turn_ink.h"
#include "hub/state/budget.h"
#include "room/command.h"
#include "room/play.h"
#include "room/view.h"

static const Rate LOOK_RATE = {LOOKS_PER_SECOND, 1000, LOOK_BURST};

enum {
    USUAL_REST_MS = 250
};

// What a computer player remembers.
struct Mind {
    int seat;
    int match;
    // It thinks again from then on, unless it is asleep and the room has this revision still.
    int64_t rested_at_ms;
    bool is_asleep;
    int64_t seen_revision;
    _Alignas(max_align_t) char notes[COMPUTER_MIND_BYTES];
};

static bool is_mind_of(const Mind *mind, const Room *room, const Seat *seat) {
    return mind->seat == seat->number && mind->match == room->match;
}

static int64_t due_at(const OpenRoom *open, int index) {
    const Revision *latest = open_room_latest(open);
    const Room *room = latest->room;
    const Seat *seat = &room->roster.seats[index];
    if (!seat_is_computer(seat) || room->phase != ROOM_PLAYING || room->pause != PAUSE_NONE ||
        !presence_has_anyone(open)) {
        return NO_DEADLINE;
    }
    const Mind *mind = open->minds ? &open->minds[index] : NULL;
    if (!mind || !is_mind_of(mind, room, seat)) {
        return open->hub->now_ms;
    }
    bool sleeps = mind->is_asleep && mind->seen_revision == latest->revision;
    return sleeps ? NO_DEADLINE : mind->rested_at_ms;
}

int64_t computers_next_wake(const OpenRoom *open) {
    int64_t first_ms = NO_DEADLINE;
    for (int i = 0; i < open_room_latest(open)->room->roster.count; i++) {
        int64_t due_ms = due_at(open, i);
        first_ms = due_ms < first_ms ? due_ms : first_ms;
    }
    // A room that is over its budget wakes when it has rested.
    return budget_room_rests_until(open) == NO_DEADLINE ? first_ms : NO_DEADLINE;
}

static Mind *mind_at(OpenRoom *open, const Room *room, int index) {
    if (!open->minds) {
        open->minds = allocate(MAX_SEATS, sizeof(Mind));
    }
    Mind *mind = &open->minds[index];
    if (!is_mind_of(mind, room, &room->roster.seats[index])) {
        *mind = (Mind){.seat = room->roster.seats[index].number, .match = room->match};
    }
    return mind;
}

static const InkLog *ink_on_show(const OpenRoom *open, const Room *room) {
    static const InkLog BLANK;
    bool is_shown = open->ink.log.prompt == room->prompt && open_room_visible_ink(open) > 0;
    return is_shown ? &open->ink.log : &BLANK;
}

static void make_move(OpenRoom *open, int seat, json_t *move, const RoomContext *context) {
    const Room *room = open_room_latest(open)->room;
    put_int(move, "seat", seat);
    put_int(move, "prompt", room->prompt);
    if (text_equal(json_string_value(json_object_get(move, "type")), "ink")) {
        turn_ink_receive_from_computer(open, move);
        return;
    }
    Room *changed = room_copy(room);
    json_t *reply = json_object();
    if (room_apply(changed, NONE, move, reply, context) == ACCEPTED) {
        open_room_accept(open, changed);
    } else {
        room_free(changed);
    }
    json_decref(reply);
}

static void think(OpenRoom *open, int index) {
    Hub *hub = open->hub;
    const Room *room = open_room_latest(open)->room;
    RoomContext context = open_room_context(open, room);
    Mind *mind = mind_at(open, room, index);
    json_t *view = room_computer_view(room, mind->seat, &context);
    Effort effort = {.may_look = rate_allows(&hub->looks, LOOK_RATE, hub->now_ms),
                     .rest_ms = USUAL_REST_MS};
    json_t *move = room_game(room)->computer_move(&(ComputerTurn){
        .view = view,
        .ink = ink_on_show(open, room),
        .seat = mind->seat,
        .now_ms = room_clock_ms(room, hub->now_ms),
        .random = context.random,
        .mind = mind->notes,
        .effort = &effort,
    });
    json_decref(view);
    rate_spend(&hub->looks, LOOK_RATE, effort.has_looked, hub->now_ms);
    mind->is_asleep = effort.rest_ms == NO_DEADLINE;
    mind->rested_at_ms = hub->now_ms + (mind->is_asleep ? USUAL_REST_MS : effort.rest_ms);
    mind->seen_revision = open_room_latest(open)->revision;
    if (move) {
        make_move(open, mind->seat, move, &context);
        json_decref(move);
    }
}

void computers_think(OpenRoom *open) {
    if (computers_next_wake(open) > open->hub->now_ms) {
        return;
    }
    for (int i = 0; i < open_room_latest(open)->room->roster.count; i++) {
        if (due_at(open, i) <= open->hub->now_ms) {
            think(open, i);
        }
    }
}
