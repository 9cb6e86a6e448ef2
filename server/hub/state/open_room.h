// The hub, and a room that is in its memory.
#pragma once

#include "games/ink.h"
#include "hub/hub.h"
#include "hub/state/schedule.h"
#include "room/room.h"

typedef struct OpenRoom OpenRoom;
// Each of these is known only to the files that deal with it.
typedef struct Meters Meters;
typedef struct Mind Mind;
typedef struct Reply Reply;
typedef struct Ticket Ticket;

struct Hub {
    HubSetup setup;
    HubStats stats;
    // The caller's clock, less `frozen_ms`. It stands still for the length of a call.
    int64_t now_ms;
    // The time in which the server didn't run.
    int64_t frozen_ms;
    bool is_winding_down;
    bool is_stopping;
    // A tsearch tree of open rooms, by code. Each also has an alarm in the schedule.
    void *rooms;
    Schedule schedule;
    // Of all computer players together.
    RateMeter looks;
};

typedef struct {
    // NULL until the room's first ticket.
    Ticket *by_device;
    int64_t last_expiry_ms;
} Tickets;

typedef struct {
    InkLog log;
    // The revision that allowed the log's first batch. Nobody sees the ink before that is stored.
    int64_t revision;
    // How many entries have been made into parts.
    int sealed;
    // Parts that no commit has stored yet, and how many of them the one under way has.
    Parts unsaved;
    size_t saving;
    RateMeter meter;
} TurnInk;

typedef struct {
    bool connected[MAX_DEVICES];
    bool silent[MAX_DEVICES];
    // The host or a player is connected.
    bool is_attended;
    // The device that stands in for a host who has gone, or NONE.
    int stand_in;
    int watched_host;
    // NO_DEADLINE while that device is there. The opener is the stand-in, or else the host.
    int64_t host_gone_at_ms;
    int64_t opener_gone_at_ms;
    int64_t maker_gone_at_ms;
    // The host has chosen to play on without the maker.
    bool waived;
    // When the game goes on after a restart, or NO_DEADLINE.
    int64_t resumes_at_ms;
} Presence;

// A state of the room. Each accepted change makes the next revision.
typedef struct {
    Room *room;
    int64_t revision;
} Revision;

struct OpenRoom {
    // First, since the tree compares rooms as codes.
    RoomCode code;
    Hub *hub;
    Alarm alarm;
    Link *links;

    // The address that has opened it answers for its memory and its work.
    Account *account;
    int64_t bytes;
    size_t large_bytes;
    RateMeter work;
    // By device. NULL until the first link has ended.
    Meters *kept_meters;
    // It could leave memory at once.
    bool is_idle;

    // That of this server's claim, and the highest that it has heard of.
    int64_t epoch;
    int64_t newest_epoch;
    // The read that links wait for, or NULL, and the room while its parts are being read.
    Read *read;
    Room *loading;
    // When one device is to connect again, or NO_DEADLINE.
    int64_t reroutes_at_ms;

    // What is on disk, what is being written, and what has been accepted since. Each may be NULL.
    Revision committed;
    Revision saving;
    Revision working;
    int64_t last_revision;
    bool commit_is_out;
    Reply *replies;
    Reply *last_reply;
    Creation *creation;

    // Something that views show has changed since they were last sent.
    bool views_are_stale;
    int64_t shown_revision;
    bool wants_save;
    // It may have been claimed or deleted unheard, so commits are tried until one gets through.
    bool is_in_doubt;
    int64_t saved_at_ms;
    // After a failed write, the room's own changes wait until then.
    int64_t retry_at_ms;
    int64_t used_at_ms;

    TurnInk ink;
    RateMeter cheers;
    Presence presence;
    int64_t last_call_member;
    Tickets tickets;
    // One for each place in the playing order, once a computer has played.
    Mind *minds;
};

OpenRoom *open_room_new(Hub *hub, RoomCode code, Account *account);
OpenRoom *open_room_find(Hub *hub, RoomCode code);
// It must have no links left.
void open_room_free(OpenRoom *open);
void open_room_set_bytes(OpenRoom *open, int64_t bytes);

// The newest state, stored or not.
const Revision *open_room_latest(const OpenRoom *open);
// How many entries of the ink log devices may see.
int open_room_visible_ink(const OpenRoom *open);
// Takes a changed copy over as the newest state.
void open_room_accept(OpenRoom *open, Room *changed);
// Makes a revision without a change, for a reply that has to wait for a commit all the same.
void open_room_touch(OpenRoom *open);
int64_t open_room_unix_ms(const OpenRoom *open);
bool open_room_is_shared(const OpenRoom *open);
RoomContext open_room_context(OpenRoom *open, const Room *room);
