// All open rooms and their connections. The hub does no I/O: time comes in with each call, and
// output waits in each link until the caller takes it.
#pragma once

#include "base/refusal.h"
#include "hub/account.h"
#include "hub/storage.h"
#include "room/token.h"
#include "words/deck.h"

// One connection to a room.
typedef struct Link Link;

// A request for a new room. The caller keeps it until `done` is called, once the room is stored.
typedef struct Creation {
    int game;
    const Language *language;
    Account *account;
    void (*done)(struct Creation *creation);

    Refusal refusal;
    RoomCode code;
    Token token;
} Creation;

// Asks whether a room exists and can be read, without claiming it or keeping it in memory. The
// caller keeps it until `done` is called.
typedef struct Lookup {
    RoomCode code;
    Account *account;
    // May be NULL. A message, of `hello_size` bytes.
    const char *hello;
    size_t hello_size;
    void (*done)(struct Lookup *lookup);

    Refusal refusal;
    // The message is a hello with the token of a device that the room knows.
    bool knows_hello;
} Lookup;

// Tells a device that joins a call how to reach the others. Its credentials need the date, which
// the hub doesn't know.
typedef struct {
    // Returns a new RTCConfiguration. NULL stands for an empty one.
    json_t *(*describe)(const void *options);
    const void *options;
} IceSource;

typedef struct {
    Storage storage;
    Random random;
    // Says that a socket's link has a frame or a new status. It must not call the hub.
    void (*wake)(void *socket);
    IceSource ice;
    // The Unix time at which the caller's clock read 0.
    int64_t unix_ms_at_zero;
    // Gives the processor time since its last call, in microseconds. With NULL, work is free.
    int64_t (*work_lap_us)(void);
} HubSetup;

typedef enum {
    LINK_AWAITS_HELLO,
    LINK_OPEN,
    // Close the socket once its frames are sent.
    LINK_CLOSING,
    // Close the socket now.
    LINK_DROPPED,
} LinkStatus;

typedef struct {
    int64_t open_rooms;
    int64_t room_bytes;
    int64_t links;
    int64_t rooms_created;
    int64_t commands;
    int64_t refusals;
    int64_t ink_points;
    int64_t failed_commits;
    int64_t unknown_commits;
    int64_t lost_rooms;
    int64_t damaged_rooms;
} HubStats;

Hub *hub_new(const HubSetup *setup);
// Every link must be disconnected first. Commits and reads that are still out stay the caller's
// to free.
void hub_free(Hub *hub);
const HubStats *hub_stats(const Hub *hub);

// `done` may be called from within, with a refusal.
void hub_create_room(Hub *hub, Creation *creation, int64_t now_ms);
bool hub_has_open_room(Hub *hub, RoomCode code);
// `done` may be called from within.
void hub_look_up(Hub *hub, Lookup *lookup, int64_t now_ms);
// The same, for a caller that can't wait. With a shared store, it accepts every code.
Refusal hub_find_room(Hub *hub, RoomCode code, Account *account, int64_t now_ms);

// Loads the room if need be. With a shared store, the link waits for that, and may yet be closed.
Refusal hub_connect(Hub *hub, RoomCode code, Account *account, void *socket, Link **link,
                    int64_t now_ms);
// The link must not be waiting.
void hub_receive(Hub *hub, Link *link, const char *text, size_t size, int64_t now_ms);
// Frees the link.
void hub_disconnect(Hub *hub, Link *link, int64_t now_ms);

LinkStatus link_status(const Link *link);
// It waits for a shared store, and takes no message until it is woken.
bool link_is_waiting(const Link *link);
// Why it is closing, or ACCEPTED.
Refusal link_farewell(const Link *link);
size_t link_message_limit(const Link *link);
// Its device has a small budget of its own, which doesn't wait for the address's.
bool link_has_own_budget(const Link *link, int64_t now_ms);
// Charges work that is done to that budget, or else to the address.
void link_charge(Link *link, int64_t work_us, int64_t now_ms);
// Sends an error without an id, and then closes.
void link_close(Link *link, Refusal refusal);
bool link_has_frame(const Link *link);
// Appends the next frame, or a piece of a large one. Returns whether the frame is complete.
bool link_take_frame(Link *link, Buffer *frame);

// Takes back a submitted commit, and frees it.
void hub_complete(Hub *hub, Commit *commit, int64_t now_ms);
void hub_complete_read(Hub *hub, Read *read, int64_t now_ms);
// The room has been claimed or deleted, in this epoch. If that wasn't here, its links are closed.
void hub_hear_of_epoch(Hub *hub, RoomCode code, int64_t epoch, int64_t now_ms);
// Has each room find out whether it is still this server's, for when such news may have been lost.
void hub_check_rooms(Hub *hub, int64_t now_ms);
// Another server has joined. Soon one device of each room is made to connect again, which moves the
// room if the proxy now sends it there.
void hub_share_rooms(Hub *hub, int64_t now_ms);

// When `hub_tick` next has work, or INT64_MAX. Any other call may change it.
int64_t hub_next_wake(const Hub *hub);
void hub_tick(Hub *hub, int64_t now_ms);
// Submits all clocks and ink that aren't stored yet.
void hub_save_all(Hub *hub, int64_t now_ms);
// Does that a last time, and from then on changes no room. What was accepted is still answered.
void hub_wind_down(Hub *hub, int64_t now_ms);
bool hub_is_winding_down(const Hub *hub);
// Writes no more views. Each socket that closes would otherwise cost one for all the others.
void hub_begin_stopping(Hub *hub);
