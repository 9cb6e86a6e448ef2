// The hub's data: a room that is in memory, and its links. The other files of hub/ act on it.
#pragma once

#include "games/ink.h"
#include "hub/hub.h"
#include "hub/schedule.h"
#include "room/room.h"

typedef struct OpenRoom OpenRoom;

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

// A link's part in the call.
typedef struct {
    // New with each joining, so that a signal never reaches a later one. 0 outside the call.
    int64_t number;
    bool microphone;
    bool camera;
    // It has asked to join, and needs the host to let it in.
    bool is_waiting;
} CallMember;

typedef struct Ticket Ticket;

typedef struct {
    // NULL until the room's first ticket.
    Ticket *by_device;
    int64_t last_expiry_ms;
} Tickets;

// What a device has used of its limits. Between two links, its room keeps them.
typedef struct {
    RateMeter work;
    RateMeter commands;
    RateMeter ink;
    RateMeter signals;
    // Counts the messages that were over a limit.
    RateMeter flood;
} Meters;

// A frame that is sent in pieces. Links that ask for the same one share it.
typedef struct {
    int holders;
    // Equal for equal frames, within one room.
    int64_t key;
    Buffer text;
} LargeFrame;

// A link is let in only by a read that began after it came. So it never meets a room that had
// already moved on, and may have applied a command that the device is about to send again.
typedef enum {
    ADMISSION_AWAITS_NEXT_READ,
    ADMISSION_AWAITS_THIS_READ,
    ADMISSION_GRANTED,
} Admission;

struct Link {
    OpenRoom *open;
    Link *next;
    void *socket;
    LinkStatus status;
    Refusal farewell;
    Admission admission;
    // The read of a picture that it has asked for, or NULL.
    Read *read;
    // NONE before hello, and once the link is closing.
    int device;
    bool welcomed;
    // Its last view was from inside the room, and not from the door.
    bool is_inside;
    // The device's, for a ticket to hand on.
    Token token;
    CallMember call;

    // Messages with commas between them.
    Buffer outbox;
    LargeFrame *large;
    size_t large_sent;
    bool view_is_stale;
    uint64_t view_hash;
    // The next entry of the ink log that this link needs.
    int ink_cursor;
    bool owes_ink_synced;

    Account *account;
    Meters meters;
    bool has_complained;
    bool pings;
    int64_t heard_at_ms;
};

// An answer, a welcome or a ticket that waits until the state that it speaks of is on disk.
typedef struct Reply {
    struct Reply *next;
    Link *link;
    int64_t revision;
    bool is_welcome;
    json_t *message;
} Reply;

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

typedef struct {
    int seat;
    int match;
    // It thinks again from then on, unless it is asleep and the room has this revision still.
    int64_t rested_at_ms;
    bool is_asleep;
    int64_t seen_revision;
    _Alignas(max_align_t) char notes[COMPUTER_MIND_BYTES];
} Mind;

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
