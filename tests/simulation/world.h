// One game on the real hub, with a disk and a network that fail, all from one seed. There is one
// server with a disk of its own, or two that share a database.
#pragma once

#include <sodium/crypto_hash_sha256.h>

#include "hub/hub.h"
#include "room/room.h"
#include "support/autoplay.h"
#include "support/memory_store.h"

enum {
    MAX_CLIENTS = 6,
    MAX_SERVERS = 2,
    MAX_STRAGGLERS = 32,
    MAX_PROMPTS = 1000,
    // Point n of every drawing is at (n, n), in stroke n / STROKE_POINTS.
    STROKE_POINTS = 8,
};

typedef struct World World;

// What the database has sent to a server: a commit, a read, or else the notice of an epoch.
typedef struct Report {
    struct Report *next;
    Commit *commit;
    Read *read;
    int64_t epoch;
} Report;

// A connection that its client has given up while the server was frozen.
typedef struct {
    Link *link;
    json_t *uplink;
} Straggler;

typedef struct {
    World *world;
    Hub *hub;
    MemoryStore store;
    // Oldest first.
    Report *reports;
    bool is_frozen;
    // From the database.
    bool is_cut_off;
    Straggler stragglers[MAX_STRAGGLERS];
    int straggler_count;
    // When the database last stored one of its commits, and the ids that were accepted in that.
    int64_t stored_at;
    int64_t stored_ids[MAX_CLIENTS];
} Server;

typedef struct {
    World *world;
    Token token;
    bool only_watches;
    // It first connects once the game has started, and so finds the door locked.
    bool comes_late;
    bool is_kicked;
    json_t *view;
    // Commands that have no answer yet, oldest first.
    json_t *unanswered;
    int64_t resend_at_ms;
    int64_t stalled_until_ms;
    int highest_ok_id;

    // These belong to the connection, and `link` is NULL without one.
    Link *link;
    Server *server;
    int64_t connected_at;
    // Messages on their way to the hub.
    json_t *uplink;
    bool is_woken;
    int answers_owed;
    int heard_prompt;
    int points_heard;
    int points_sent;

    int drawn_prompt;
    int points_drawn;
} Client;

// What became of a command. Its id is also its mark, and its index in the ledger.
typedef struct {
    json_t *message;
    int deliveries;
    // When it first reached a hub on its client's present connection, and when it was stored, or 0.
    int64_t delivered_at;
    int64_t stored_at;
    bool was_shown;
    bool was_refused;
    // NULL until it is answered `ok`.
    const Client *accepted_from;
} Entry;

// What the disk says, as of the last stored snapshot.
typedef struct {
    int prompt;
    bool has_started;
    bool is_over;
    // Which devices have ever been let in.
    bool was_inside[MAX_DEVICES];
    int64_t last_ids[MAX_CLIENTS];
    // By prompt: which devices have held the artist's or performer's seat.
    bool may_know[MAX_PROMPTS][MAX_DEVICES];
    // Where all build at once, a seat that moves or leaves loses its wood under the same prompt.
    bool has_lost_felt[MAX_PROMPTS];
    // A fingerprint of which device has which seat.
    uint32_t seating;
} Truth;

typedef struct {
    int64_t games, steps, accepted, repeat_answers, dropped, repeated, cuts, stalls;
    int64_t failed_writes, crashes, reloads, views, secrets, points;
    int64_t computer_batches, door_views, late_entries;
    // With two servers.
    int64_t shared_games, takeovers, handovers, freezes, partitions, fenced, unknown, late_commits;
    // Of every frame that a client has read, so that two builds can be compared.
    uint8_t digest[crypto_hash_sha256_BYTES];
} Tally;

struct World {
    uint64_t seed;
    Random random;
    Tally *tally;
    int64_t now_ms;
    // Counts events, for the fields that end in `_at`.
    int64_t moment;
    Server servers[MAX_SERVERS];
    int server_count;
    // Where the proxy sends most connections, and who has claimed the room last.
    Server *routed;
    Server *owner;
    // A commit whose answer was lost, and which is still on its way to the database.
    Commit *late_commit;
    Server *late_sender;
    // Nothing goes wrong for the moment.
    bool is_calm;
    RoomCode code;
    Client clients[MAX_CLIENTS];
    int client_count;
    Entry ledger[AUTOPLAY_MARKS];
    int last_id;
    Truth truth;
    bool wants_computer;
    // The host's pause drops ink on purpose.
    bool host_has_paused;
};

// Ends the program, with the seed, unless the condition holds.
#define REQUIRE(world, condition)                                                                  \
    ((condition) ? (void)0 : world_fail((world), #condition, __FILE__, __LINE__))
_Noreturn void world_fail(const World *world, const char *condition, const char *file, int line);

// world.c
void world_play(uint64_t seed, int server_count, Tally *tally);
bool world_one_in(World *world, int odds);

// client.c
// It is kicked, or hasn't come yet.
bool client_stays_away(const Client *client);
void client_connect(Client *client);
// Loses what is on its way, in both directions.
void client_cut(Client *client);
void client_act(Client *client);
void client_resend(Client *client);
void client_send_ink(Client *client);
// Hands the oldest message on its way to the hub. Returns false if there is none.
bool client_deliver(Client *client, bool reliably);
void client_read(Client *client);

// server.c
void server_start(Server *server);
// As a crash does. What it has sent to the database may still arrive.
void server_stop(Server *server);
// As SIGTERM does.
void server_wind_down(Server *server);
void server_thaw(Server *server);
void server_cut_off(Server *server);
void server_reconnect(Server *server);
// Ends the client's link, or leaves it for a frozen server to find.
void server_hang_up(Server *server, Client *client);
void server_hand_over(Server *server, Link *link, const json_t *message);

// database.c
// Carries out a commit or a read, if one waits. Returns whether one did.
bool database_work(Server *server, bool reliably);
// Tells the hub the oldest report. Returns whether there was one.
bool database_report(Server *server);
// Loses the answers that are on their way, and perhaps the commits.
void database_lose_connection(Server *server);
void database_land_late_commit(World *world);

// disk.c
// Learns the truth from what this server has just stored, and returns that room.
Room *disk_load(Server *server);
// Finishes a commit, if one waits, and goes on from a room loaded from what was written.
void disk_finish(World *world, bool succeeds);
// Writes a commit without telling the hub.
void disk_finish_unheard(World *world);

// checks.c
void check_message(Client *client, const json_t *message);
// For when nothing is on its way.
void check_at_rest(const Client *client);
