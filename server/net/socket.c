#include "net/socket.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "net/request.h"
#include "net/response.h"
#include "net/turns.h"

enum {
    GOODBYE_TIMEOUT_S = 2,
    // Far more than a hello needs.
    HELLO_BYTES = 512,
};

// It outlives a connection that closes while the hub has it.
struct Proof {
    // First, so that its `done` can find the proof.
    Lookup lookup;
    Connection *connection;
    char hello[HELLO_BYTES];
};

static void settle_code(Connection *connection, Refusal refusal) {
    Socket *socket = &connection->socket;
    client_settle_code(connection->client, socket->code, socket->code_try, refusal, net_now_ms());
    socket->code_try = CODE_KNOWN;
}

// The library can't put an upgrade off, so a shared store's refusals come as frames.
static Refusal check_code(Connection *connection) {
    Socket *socket = &connection->socket;
    Hub *hub = connection->net->setup.hub;
    Account *account = &connection->client->account;
    socket->code_try = client_try_code(connection->client, socket->code, net_now_ms());
    socket->must_prove_itself = socket->code_try == CODE_BARRED;
    if (socket->must_prove_itself) {
        return ACCEPTED;
    }
    // Nor has an upgrade through a proxy waited for its address's turn, and loading a room is dear.
    bool is_overdrawn = account_wait_ms(account, net_now_ms()) > MAX_WORK_DEBT_MS / 2;
    Refusal refusal = is_overdrawn && !hub_has_open_room(hub, socket->code)
                          ? REFUSED_TOO_FAST
                          : hub_find_room(hub, socket->code, account, net_now_ms());
    if (refusal) {
        settle_code(connection, refusal);
    }
    return refusal;
}

static Refusal admit(Connection *connection, const char *protocol) {
    Request request = request_read(connection);
    connection_set_client(connection, request.client);
    if (strcasecmp(protocol, "websocket") != 0 || strncmp(request.path, "r/", strlen("r/")) != 0) {
        return REFUSED_NOT_FOUND;
    }
    const char *code = request.path + strlen("r/");
    size_t size = strcspn(code, "/");
    if (!text_equal(code + size, "/ws")) {
        return REFUSED_NOT_FOUND;
    }
    if (!request.origin_is_ours) {
        return REFUSED_FOREIGN_ORIGIN;
    }
    return code_parse(code, size, &connection->socket.code) ? check_code(connection)
                                                            : REFUSED_NO_SUCH_ROOM;
}

bool socket_on_upgrade(Connection *connection, char *protocol) {
    // Some HTTP clients offer HTTP/2 unasked. The library serves plain HTTP only if it no longer
    // finds the name.
    if (strcasecmp(protocol, "h2c") == 0) {
        protocol[0] = '-';
        return true;
    }
    Refusal refusal = admit(connection, protocol);
    if (refusal) {
        response_write_refusal(refusal, connection_begin_write(connection));
        connection_write(connection, LWS_WRITE_HTTP_FINAL);
    }
    return refusal == ACCEPTED;
}

static void turn_away(Connection *connection, Refusal refusal) {
    connection->socket.refusal = refusal;
    turns_request_output(connection);
}

static void open_link(Connection *connection) {
    Socket *socket = &connection->socket;
    Refusal refusal =
        hub_connect(connection->net->setup.hub, socket->code, &connection->client->account,
                    connection, &socket->link, net_now_ms());
    if (refusal) {
        turn_away(connection, refusal);
    }
    if (refusal || !link_is_waiting(socket->link)) {
        settle_code(connection, refusal);
    }
}

void socket_on_open(Connection *connection) {
    connection->stage = STAGE_SOCKET;
    connection->seconds_left = HELLO_TIMEOUT_S;
    // Its hello says whose budget may pay.
    connection->skips_queue = true;
    if (!connection->socket.must_prove_itself) {
        open_link(connection);
    }
}

void socket_on_sign_of_life(Connection *connection) {
    const Link *link = connection->socket.link;
    if (link && link_status(link) == LINK_OPEN) {
        connection->seconds_left = HANG_UP_AFTER_S;
    }
}

void socket_wake(void *context) {
    Connection *connection = context;
    Socket *socket = &connection->socket;
    if (!socket->link) {
        return;
    }
    if (socket->code_try == CODE_COUNTED && !link_is_waiting(socket->link)) {
        settle_code(connection, link_farewell(socket->link));
    }
    // A reader that has stalled never takes its last frames.
    if (link_status(socket->link) >= LINK_CLOSING && !socket->is_ending) {
        socket->is_ending = true;
        connection->seconds_left =
            link_status(socket->link) == LINK_DROPPED ? 0 : GOODBYE_TIMEOUT_S;
    }
    turns_request_output(connection);
}

static void on_proof_checked(Lookup *lookup) {
    Proof *proof = (Proof *)lookup;
    Connection *connection = proof->connection;
    if (connection) {
        connection->socket.proof = NULL;
        if (!lookup->knows_hello) {
            connection->socket.refusal = REFUSED_TOO_MANY_CODES;
        }
        turns_request_output(connection);
    }
    account_release(lookup->account);
    free(proof);
}

static void check_proof(Connection *connection) {
    Socket *socket = &connection->socket;
    Bytes hello = inbox_first(&socket->inbox);
    socket->must_prove_itself = false;
    if (hello.size > HELLO_BYTES) {
        turn_away(connection, REFUSED_TOO_MANY_CODES);
        return;
    }
    Proof *proof = allocate(1, sizeof *proof);
    memcpy(proof->hello, hello.data, hello.size);
    proof->lookup = (Lookup){socket->code, account_hold(&connection->client->account), proof->hello,
                             hello.size, .done = on_proof_checked};
    proof->connection = connection;
    socket->proof = proof;
    hub_look_up(connection->net->setup.hub, &proof->lookup, net_now_ms());
}

// Returns whether there is a link that takes a message now. If not, it will be woken.
static bool get_link_ready(Connection *connection) {
    Socket *socket = &connection->socket;
    if (socket->must_prove_itself) {
        check_proof(connection);
    }
    bool is_proven = !socket->link && !socket->proof && !socket->refusal;
    if (is_proven) {
        client_learn_code(connection->client, socket->code);
        open_link(connection);
    }
    return socket->link && !link_is_waiting(socket->link);
}

// One read can bring many messages. Those that would make the turn too long wait for the next.
static void deliver(Connection *connection) {
    Socket *socket = &connection->socket;
    while (inbox_has_message(&socket->inbox) && get_link_ready(connection)) {
        int64_t now_ms = net_now_ms();
        if (now_ms - connection->turn_began_ms > ADDRESS_WORK_AT_ONCE / 1000) {
            turns_request_output(connection);
            break;
        }
        Bytes message = inbox_first(&socket->inbox);
        hub_receive(connection->net->setup.hub, socket->link, message.data, message.size, now_ms);
        inbox_drop_first(&socket->inbox);
        connection_hold(connection, socket->inbox.text.size);
        socket_on_sign_of_life(connection);
    }
    connection->is_paused = inbox_has_message(&socket->inbox) && !socket->refusal;
}

static Refusal check_fragment(Connection *connection, size_t size) {
    const Socket *socket = &connection->socket;
    size_t limit = socket->link ? link_message_limit(socket->link) : MAX_MESSAGE_BYTES;
    if (lws_frame_is_binary(connection->wsi)) {
        return REFUSED_BAD_MESSAGE;
    }
    if (socket->inbox.unfinished_size + size > limit) {
        return REFUSED_TOO_LARGE;
    }
    return connection_hold(connection, socket->inbox.text.size + size) ? ACCEPTED
                                                                       : REFUSED_TOO_FAST;
}

void socket_on_fragment(Connection *connection, const char *data, size_t size) {
    Socket *socket = &connection->socket;
    if (socket->refusal || socket->is_ending) {
        return;
    }
    socket_on_sign_of_life(connection);
    Refusal refusal = check_fragment(connection, size);
    if (refusal && socket->link) {
        link_close(socket->link, refusal);
    } else if (refusal) {
        turn_away(connection, refusal);
    } else {
        inbox_add(&socket->inbox, data, size, lws_is_final_fragment(connection->wsi));
        deliver(connection);
    }
}

static bool say_goodbye(Connection *connection) {
    lws_close_reason(connection->wsi, LWS_CLOSE_STATUS_POLICY_VIOLATION, NULL, 0);
    // The library has yet to write that.
    connection->has_output = true;
    return false;
}

static bool send_refusal(Connection *connection) {
    json_t *error = refusal_json(connection->socket.refusal);
    put_text(error, "type", "error");
    json_t *frame = json_pack("[o]", error);
    buffer_append_json(connection_begin_write(connection), frame);
    json_decref(frame);
    connection->socket.is_refusal_sent = true;
    connection->has_output = true;
    return connection_write(connection, LWS_WRITE_TEXT);
}

// It has a payload, so that the pong has one for the library to report.
static bool send_ping(Connection *connection) {
    connection->socket.owes_ping = false;
    connection->has_output = true;
    buffer_append_text(connection_begin_write(connection), "?");
    return connection_write(connection, LWS_WRITE_PING);
}

static bool send_frame(Connection *connection) {
    Socket *socket = &connection->socket;
    bool is_first = !socket->is_mid_frame;
    socket->is_mid_frame = !link_take_frame(socket->link, connection_begin_write(connection));
    connection->has_output |= link_has_frame(socket->link) || socket->is_ending;
    return connection_write(connection,
                            lws_write_ws_flags(LWS_WRITE_TEXT, is_first, !socket->is_mid_frame));
}

// Closing on a client that still sends would reset it before it has read why. So it is read, to no
// effect, until its time runs out.
static bool still_sends(const Link *link) {
    return link_farewell(link) == REFUSED_TOO_FAST || link_farewell(link) == REFUSED_TOO_LARGE;
}

bool socket_on_writable(Connection *connection) {
    Socket *socket = &connection->socket;
    deliver(connection);
    if (socket->refusal) {
        return socket->is_refusal_sent ? say_goodbye(connection) : send_refusal(connection);
    }
    if (socket->owes_ping) {
        return send_ping(connection);
    }
    if (socket->link && link_has_frame(socket->link)) {
        return send_frame(connection);
    }
    return !socket->is_ending || still_sends(socket->link) || say_goodbye(connection);
}

void socket_on_close(Connection *connection) {
    Socket *socket = &connection->socket;
    Link *link = socket->link;
    socket->link = NULL;
    if (socket->proof) {
        socket->proof->connection = NULL;
        socket->proof = NULL;
    }
    if (link) {
        hub_disconnect(connection->net->setup.hub, link, net_now_ms());
    }
    buffer_free(&socket->inbox.text);
}
