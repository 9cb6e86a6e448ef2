#include "net/connection.h"

#include <stdlib.h>

#include "base/limits.h"
#include "base/memory.h"

enum {
    KEPT_SCRATCH_BYTES = 128 * 1024,
    // Enough for the library to work through a TLS record.
    READS_PER_TURN = 8,
    WRITES_PER_TURN = 8,
    // Holding this much is never refused, so that uploads can't keep anyone from playing.
    UNCOUNTED_BYTES = 4096,
};

Connection *connection_new(Listener *listener, TcpSocket descriptor, Address address) {
    Net *net = listener->net;
    Connection *connection = allocate(1, sizeof *connection);
    *connection = (Connection){
        .net = net,
        .listener = listener,
        .descriptor = descriptor,
        .address = address,
        .peer = clients_get(&net->clients, address),
        .seconds_left = REQUEST_TIMEOUT_S,
    };
    connection_set_client(connection, connection->peer);
    connection->peer->connections++;
    lws_dll2_add_tail(&connection->in_net, &net->connections);
    uv_poll_init_socket(net->setup.loop, &connection->poll, descriptor);
    connection->poll.data = connection;
    return connection;
}

static void free_connection(uv_handle_t *poll) {
    free(poll->data);
}

void connection_release(Connection *connection) {
    connection->wsi = NULL;
    connection->stage = STAGE_CLOSED;
    connection_hold(connection, 0);
    account_release(&connection->client->account);
    connection->peer->connections--;
    lws_dll2_remove(&connection->in_net);
    lws_dll2_remove(&connection->in_queue);
    lws_dll2_remove(&connection->in_requests);
    uv_close((uv_handle_t *)&connection->poll, free_connection);
}

static void tell_library(Connection *connection, short event) {
    if (connection->wsi) {
        struct lws_pollfd ready = {.fd = connection->descriptor, .events = event, .revents = event};
        lws_service_fd(connection->net->context, &ready);
    }
}

// The library takes MAX_HEADER_BYTES for a connection, so it only gets one that has sent something.
static void adopt(Connection *connection) {
    connection->wsi = lws_adopt_socket_vhost(connection->listener->vhost, connection->descriptor);
    if (connection->wsi) {
        lws_set_opaque_user_data(connection->wsi, connection);
    } else {
        connection_release(connection);
    }
}

static void begin_request(Connection *connection) {
    connection->stage = STAGE_REQUEST;
    connection->seconds_left = REQUEST_TIMEOUT_S;
    if (connection->wsi) {
        // After a response, the library reads again only once it has been told that it may write.
        tell_library(connection, LWS_POLLOUT);
    } else {
        adopt(connection);
    }
}

// Whether it keeps input that it has read but not passed on. It doesn't say of which connection.
static bool library_has_input(const Connection *connection) {
    return lws_service_adjust_timeout(connection->net->context, 1, 0) == 0;
}

void connection_read(Connection *connection) {
    connection->has_input = false;
    if (connection->stage == STAGE_BETWEEN_REQUESTS) {
        begin_request(connection);
    }
    bool is_more_likely = true;
    for (int i = 0; i < READS_PER_TURN && is_more_likely && !connection->is_paused; i++) {
        connection->bytes_read = 0;
        tell_library(connection, LWS_POLLIN);
        connection->may_have_leftover = library_has_input(connection);
        is_more_likely =
            connection->may_have_leftover || connection->bytes_read > RECEIVE_BUFFER_BYTES / 2;
    }
}

bool connection_is_blocked(const Connection *connection) {
    return connection->wsi && lws_partial_buffered(connection->wsi);
}

// Nobody asks the kernel whether it has room, which would cost more than the write. The first call
// is made in any case, since the library may have a pong or a close of its own to send.
void connection_flush(Connection *connection) {
    connection->was_writable = false;
    int writes = 0;
    do {
        tell_library(connection, LWS_POLLOUT);
    } while (++writes < WRITES_PER_TURN && connection->has_output &&
             !connection_is_blocked(connection));
    // One that is closing takes no more output.
    if (!connection->was_writable && !connection_is_blocked(connection)) {
        connection->has_output = false;
    }
}

void connection_hang_up(Connection *connection) {
    if (connection->wsi) {
        tell_library(connection, LWS_POLLHUP);
    } else if (connection->stage != STAGE_CLOSED) {
        connection_release(connection);
        tcp_close(connection->descriptor);
    }
}

Buffer *connection_begin_write(Connection *connection) {
    static const char HEADROOM[LWS_PRE];
    Buffer *scratch = &connection->net->scratch;
    buffer_truncate(scratch, 0);
    buffer_append(scratch, HEADROOM, sizeof HEADROOM);
    return scratch;
}

bool connection_write(Connection *connection, enum lws_write_protocol kind) {
    Buffer *scratch = &connection->net->scratch;
    unsigned char *payload = (unsigned char *)scratch->data + LWS_PRE;
    bool written = lws_write(connection->wsi, payload, scratch->size - LWS_PRE, kind) >= 0;
    if (scratch->capacity > KEPT_SCRATCH_BYTES) {
        buffer_free(scratch);
    }
    return written;
}

void connection_set_client(Connection *connection, Client *client) {
    if (connection->client) {
        connection_hold(connection, 0);
        account_release(&connection->client->account);
    }
    account_hold(&client->account);
    connection->client = client;
}

// A socket gets twice the share, so that strangers' uploads can't keep a host's list out.
bool connection_hold(Connection *connection, size_t bytes) {
    int64_t more = (bytes > UNCOUNTED_BYTES ? (int64_t)bytes : 0) - connection->held_bytes;
    int64_t share = MAX_HELD_BYTES_PER_ADDRESS * (connection->stage == STAGE_SOCKET ? 2 : 1);
    if (more > 0 && (connection->client->held_bytes + more > share ||
                     connection->net->held_bytes + more > MAX_HELD_BYTES)) {
        return false;
    }
    connection->held_bytes += more;
    connection->client->held_bytes += more;
    connection->net->held_bytes += more;
    return true;
}
