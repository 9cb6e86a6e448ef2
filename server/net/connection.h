// The inner types of net/, and one connection's dealings with libwebsockets. The library has no
// loop of its own here: it reads and writes only in a connection's turn.
#pragma once

#include <libwebsockets.h>

#include "net/clients.h"
#include "net/inbox.h"
#include "net/setup.h"
#include "system/tcp.h"

enum {
    // Small, since each socket has one. Longer messages come in fragments.
    RECEIVE_BUFFER_BYTES = 256
};

typedef struct {
    Net *net;
    struct lws_vhost *vhost;
    TcpSocket socket;
    int port;
    uv_poll_t poll;
} Listener;

typedef struct {
    // The addresses that have connections in a queue.
    lws_dll2_owner_t clients;
    // Runs while one of those may be served.
    uv_idle_t round;
    uv_timer_t refill;
} Turns;

struct Net {
    NetSetup setup;
    struct lws_context *context;
    Listener http;
    Listener https;
    Clients clients;
    lws_dll2_owner_t connections;
    int max_connections;
    int64_t held_bytes;
    Turns turns;
    uv_timer_t pulse;
    uv_timer_t sweep;
    // The answers to /api/deck/ so far, as text by language.
    json_t *decks;
    // Where each frame or piece of a response is put together, after the room that lws needs.
    Buffer scratch;
};

typedef struct Exchange Exchange;
typedef struct Proof Proof;

typedef enum {
    STAGE_BETWEEN_REQUESTS,
    // From a request's first byte to its response's last.
    STAGE_REQUEST,
    STAGE_SOCKET,
    STAGE_CLOSED,
} Stage;

// What a connection has once it is a room's socket.
typedef struct {
    RoomCode code;
    // CODE_COUNTED until the hub has said whether the room exists.
    CodeTry code_try;
    // The address has tried too many codes, so only a known token makes a link.
    bool must_prove_itself;
    // While the hub checks that token.
    Proof *proof;
    Link *link;
    // The link is about to close, and has a deadline for that.
    bool is_ending;
    // Why it gets no link, and whether it has been told.
    Refusal refusal;
    bool is_refusal_sent;
    // A large frame is partly written.
    bool is_mid_frame;
    bool owes_ping;
    Inbox inbox;
} Socket;

// One TCP connection: first HTTP, and then perhaps a room's socket.
typedef struct {
    Net *net;
    const Listener *listener;
    TcpSocket descriptor;
    // NULL before its first turn, and once it is closed.
    struct lws *wsi;
    Stage stage;
    Address address;
    Client *peer;
    // Whose budget pays. Behind a proxy, a request's headers name it. Otherwise it is `peer`.
    Client *client;
    // The memory of its bodies or its inbox, as counted against `client`.
    int64_t held_bytes;
    // It is closed when this runs out.
    int seconds_left;
    lws_dll2_t in_net;
    lws_dll2_t in_queue;
    lws_dll2_t in_requests;

    uv_poll_t poll;
    int watched_events;
    int64_t turn_began_ms;
    bool has_input;
    // What the last read has brought of a body or of messages.
    size_t bytes_read;
    // Nothing is read, since what has been read is not dealt with yet.
    bool is_paused;
    // The library may have read more than it has passed on.
    bool may_have_leftover;
    bool has_output;
    // The library has asked for output in this turn.
    bool was_writable;
    // Its next read needn't wait for the address.
    bool skips_queue;

    // The HTTP request that is under way, or NULL.
    Exchange *exchange;
    Socket socket;
} Connection;

Connection *connection_new(Listener *listener, TcpSocket descriptor, Address address);
// Has the library read what has come, and write what is due. Each calls back.
void connection_read(Connection *connection);
void connection_flush(Connection *connection);
// The kernel hasn't taken all that was written, and the library keeps the rest.
bool connection_is_blocked(const Connection *connection);
// Closes it at once. Not for use within a callback of the library or the hub.
void connection_hang_up(Connection *connection);
// For when the library has closed it. The memory lasts until the loop's next round.
void connection_release(Connection *connection);

// Empties the scratch buffer, and returns it for appending to.
Buffer *connection_begin_write(Connection *connection);
bool connection_write(Connection *connection, enum lws_write_protocol kind);

void connection_set_client(Connection *connection, Client *client);
// Counts `bytes` as all that it holds. False if its address or the server has too much already.
bool connection_hold(Connection *connection, size_t bytes);
