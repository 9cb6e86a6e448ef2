#include "hub/live/presence.h"

#include <string.h>

#include "base/memory.h"
#include "hub/live/absence.h"
#include "hub/state/link.h"
#include "room/host.h"
#include "room/play.h"

// A phone that sleeps or loses its network leaves its socket open for a while.
static bool is_silent(const Link *link, int64_t now_ms) {
    return link->pings && now_ms - link->heard_at_ms >= SILENT_AFTER_MS;
}

// Since when the device has been away, as far as its link tells, or NO_DEADLINE.
static int64_t away_since(const OpenRoom *open, int device) {
    const Link *link = link_of_device(open, device);
    if (!link) {
        return open->hub->now_ms;
    }
    return is_silent(link, open->hub->now_ms) ? link->heard_at_ms : NO_DEADLINE;
}

// An absence keeps its beginning, so a dead phone's counts from its last sign of life.
static void follow_absence(int64_t *since_ms, int64_t seen_ms) {
    if (seen_ms == NO_DEADLINE || seen_ms < *since_ms) {
        *since_ms = seen_ms;
    }
}

static bool can_stand_in(const Presence *presence, const Room *room, int device) {
    return device != NONE && presence->connected[device] && host_may_be_stood_in_by(room, device);
}

static int choose_stand_in(const Presence *presence, const Room *room) {
    if (can_stand_in(presence, room, presence->stand_in)) {
        return presence->stand_in;
    }
    for (int i = 0; i < room->roster.count; i++) {
        if (can_stand_in(presence, room, room->roster.seats[i].device)) {
            return room->roster.seats[i].device;
        }
    }
    return NONE;
}

static void watch_host(OpenRoom *open, const Room *room) {
    Presence *presence = &open->presence;
    if (presence->watched_host != room->host_device) {
        presence->watched_host = room->host_device;
        presence->host_gone_at_ms = NO_DEADLINE;
    }
    follow_absence(&presence->host_gone_at_ms, away_since(open, room->host_device));
    bool long_gone = !presence->connected[room->host_device] &&
                     presence->host_gone_at_ms <= open->hub->now_ms - HOST_MOVES_AFTER_MS;
    presence->stand_in = long_gone ? choose_stand_in(presence, room) : NONE;
    int opener = presence->stand_in == NONE ? room->host_device : presence->stand_in;
    follow_absence(&presence->opener_gone_at_ms, away_since(open, opener));
}

// Outside a call, only whoever opens the door sees a device without a seat.
static void note_changes(OpenRoom *open, const Presence *before) {
    const Presence *after = &open->presence;
    const Room *room = open->committed.room;
    open->views_are_stale |= before->stand_in != after->stand_in;
    bool opener_has_news =
        after->stand_in != NONE && memcmp(before->silent, after->silent, sizeof after->silent) != 0;
    for (int device = 0; device < open_room_latest(open)->room->device_count; device++) {
        if (before->connected[device] != after->connected[device]) {
            opener_has_news = true;
            open->views_are_stale |= room->options.remote || room_is_player(room, device);
        }
    }
    Link *opener =
        opener_has_news ? link_of_device(open, open_room_context(open, room).acting_host) : NULL;
    if (opener) {
        opener->view_is_stale = true;
    }
}

void presence_update(OpenRoom *open) {
    Presence *presence = &open->presence;
    Presence before = *presence;
    memset(presence->connected, 0, sizeof presence->connected);
    memset(presence->silent, 0, sizeof presence->silent);
    for (const Link *link = open->links; link; link = link->next) {
        if (link->device != NONE) {
            presence->connected[link->device] = true;
            presence->silent[link->device] = is_silent(link, open->hub->now_ms);
        }
    }
    watch_host(open, open_room_latest(open)->room);
    note_changes(open, &before);
}

bool presence_has_anyone(const OpenRoom *open) {
    const Link *link = open->links;
    while (link && !link->is_inside) {
        link = link->next;
    }
    return link != NULL;
}

// Since when the timer has run for nobody, or NO_DEADLINE.
static int64_t maker_gone_at(const OpenRoom *open, const Room *room) {
    int64_t now_ms = open->hub->now_ms;
    Spotlight maker = room_spotlight(room);
    const Seat *seat = roster_find(&room->roster, maker.seat);
    if ((!seat && !maker.is_for_all) || !room_is_timed(room)) {
        return NO_DEADLINE;
    }
    if (maker.is_for_all || seat_is_computer(seat)) {
        return presence_has_anyone(open) ? NO_DEADLINE : now_ms;
    }
    return maker.use == SCREEN_UNUSED ? NO_DEADLINE : away_since(open, seat->device);
}

static void set_pause(OpenRoom *open, Pause pause) {
    Room *changed = room_copy(open_room_latest(open)->room);
    room_set_phase(changed, ROOM_PLAYING, pause, open->hub->now_ms);
    open_room_accept(open, changed);
}

static void pause_while_maker_is_away(OpenRoom *open) {
    Presence *presence = &open->presence;
    const Room *room = open_room_latest(open)->room;
    int64_t gone_at_ms = maker_gone_at(open, room);
    if (gone_at_ms == NO_DEADLINE) {
        presence->maker_gone_at_ms = NO_DEADLINE;
        presence->waived = false;
        if (room->pause == PAUSE_AWAY) {
            set_pause(open, PAUSE_NONE);
        }
        return;
    }
    if (gone_at_ms < presence->maker_gone_at_ms) {
        presence->maker_gone_at_ms = gone_at_ms;
    }
    bool long_gone = open->hub->now_ms - presence->maker_gone_at_ms >= AWAY_PAUSE_AFTER_MS;
    if (long_gone && room->pause == PAUSE_NONE && !presence->waived) {
        set_pause(open, PAUSE_AWAY);
    }
}

static bool is_here(const Presence *presence, const Seat *seat) {
    return seat_is_computer(seat) || presence->connected[seat->device];
}

static bool has_most_people(const Presence *presence, const Roster *roster) {
    int lead = 0;
    for (int i = 0; i < roster->count; i++) {
        if (!seat_is_computer(&roster->seats[i])) {
            lead += is_here(presence, &roster->seats[i]) ? 1 : -1;
        }
    }
    return lead > 0;
}

// The player whose turn it is and another, of whom one at least is a person. Where all play at
// once, most of the people.
static bool has_enough_to_go_on(const Presence *presence, const Room *room) {
    if (room_spotlight(room).is_for_all) {
        return has_most_people(presence, &room->roster);
    }
    const Seat *active = roster_find(&room->roster, room_spotlight(room).seat);
    for (int i = 0; active && is_here(presence, active) && i < room->roster.count; i++) {
        const Seat *other = &room->roster.seats[i];
        if (other != active && is_here(presence, other) &&
            !(seat_is_computer(other) && seat_is_computer(active))) {
            return true;
        }
    }
    return false;
}

static void resume_after_restart(OpenRoom *open) {
    Presence *presence = &open->presence;
    const Room *room = open_room_latest(open)->room;
    bool counts_down = room->pause == PAUSE_RESTART && has_enough_to_go_on(presence, room);
    if (counts_down != (presence->resumes_at_ms != NO_DEADLINE)) {
        presence->resumes_at_ms =
            counts_down ? open->hub->now_ms + RESUME_COUNTDOWN_MS : NO_DEADLINE;
        open->views_are_stale |= room->pause == PAUSE_RESTART;
    } else if (counts_down && presence->resumes_at_ms <= open->hub->now_ms) {
        set_pause(open, PAUSE_NONE);
    }
}

void presence_act(OpenRoom *open) {
    absence_act(open);
    resume_after_restart(open);
    pause_while_maker_is_away(open);
}

static int64_t if_ahead(int64_t since_ms, int64_t wait_ms, int64_t now_ms) {
    return since_ms != NO_DEADLINE && since_ms + wait_ms > now_ms ? since_ms + wait_ms
                                                                  : NO_DEADLINE;
}

// Silence needs no alarm: a room whose timer runs wakes to save its clock.
int64_t presence_next_wake(OpenRoom *open) {
    const Presence *presence = &open->presence;
    int64_t now_ms = open->hub->now_ms;
    int64_t wakes_ms[] = {
        if_ahead(presence->host_gone_at_ms, HOST_MOVES_AFTER_MS, now_ms),
        if_ahead(absence_door_opens_at(open), 0, now_ms),
        if_ahead(presence->maker_gone_at_ms, AWAY_PAUSE_AFTER_MS, now_ms),
        if_ahead(presence->resumes_at_ms, 0, now_ms),
    };
    int64_t first_ms = NO_DEADLINE;
    for (size_t i = 0; i < COUNT_OF(wakes_ms); i++) {
        first_ms = wakes_ms[i] < first_ms ? wakes_ms[i] : first_ms;
    }
    return first_ms;
}
