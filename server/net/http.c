#include "net/http.h"

#include "base/limits.h"
#include "base/memory.h"
#include "net/routes.h"

enum {
    PIECE_BYTES = 16 * 1024
};

static Refusal check_body(Exchange *exchange) {
    const Request *request = &exchange->request;
    if (request->method == METHOD_OTHER) {
        return REFUSED_WRONG_METHOD;
    }
    if (request->method == METHOD_POST && request->content_length < 0) {
        return REFUSED_NO_LENGTH;
    }
    if (request->content_length > routes_body_limit(request)) {
        return REFUSED_TOO_LARGE;
    }
    size_t size = exchange->body_is_due ? (size_t)request->content_length : 0;
    return connection_hold(exchange->connection, size) ? ACCEPTED : REFUSED_TOO_FAST;
}

static void await_body(Exchange *exchange) {
    Connection *connection = exchange->connection;
    connection->seconds_left =
        REQUEST_TIMEOUT_S + (int)(exchange->request.content_length / MIN_BODY_BYTES_PER_SECOND);
    if (lws_hdr_total_length(connection->wsi, WSI_TOKEN_HTTP_EXPECT) > 0) {
        buffer_append_text(connection_begin_write(connection), "HTTP/1.1 100 Continue\r\n\r\n");
        connection_write(connection, LWS_WRITE_HTTP);
    }
}

void http_on_request(Connection *connection) {
    http_on_close(connection);
    Exchange *exchange = allocate(1, sizeof *exchange);
    exchange->connection = connection;
    exchange->request = request_read(connection);
    account_hold(&exchange->request.client->account);
    exchange->body_is_due = exchange->request.content_length > 0;
    connection->exchange = exchange;
    connection_set_client(connection, exchange->request.client);

    Refusal refusal = check_body(exchange);
    if (refusal) {
        // The unread body would pass for the next request.
        exchange->response.closes = true;
        response_refuse(&exchange->response, refusal);
        exchange_send(exchange);
    }
    if (!exchange->body_is_due) {
        http_on_body_end(connection);
    } else if (!refusal) {
        await_body(exchange);
    }
}

void http_on_body(Connection *connection, const void *data, size_t size) {
    Exchange *exchange = connection->exchange;
    if (!exchange) {
        return;
    }
    int64_t due = exchange->request.content_length - exchange->body_received;
    size_t own_size = (int64_t)size <= due ? size : (size_t)(due > 0 ? due : 0);
    exchange->body_received += (int64_t)own_size;
    if (!exchange->response.status) {
        buffer_append(&exchange->request.body, data, own_size);
    }
    // libwebsockets 4.3 passes on whatever follows a body as more of it, and then never ends it.
    if (own_size < size) {
        exchange->response.closes = true;
        http_on_body_end(connection);
    }
}

void http_on_body_end(Connection *connection) {
    if (connection->exchange) {
        connection->exchange->body_is_due = false;
        connection->is_paused = true;
        exchange_send(connection->exchange);
    }
}

// An answer stays in memory until the client has read it.
static void hold_response(Exchange *exchange) {
    buffer_free(&exchange->request.body);
    if (!connection_hold(exchange->connection, exchange->response.body.size)) {
        response_free(&exchange->response);
        exchange->response = (Response){.closes = true};
        response_refuse(&exchange->response, REFUSED_TOO_FAST);
    }
}

static size_t unsent_size(const Exchange *exchange) {
    size_t size = response_body(&exchange->response).size;
    return exchange->request.method == METHOD_HEAD ? 0 : size - exchange->body_sent;
}

static bool write_piece(Exchange *exchange) {
    Buffer *out = connection_begin_write(exchange->connection);
    if (!exchange->head_is_sent) {
        response_write_head(&exchange->response, out);
        exchange->head_is_sent = true;
    }
    size_t left = unsent_size(exchange);
    size_t size = left < PIECE_BYTES ? left : PIECE_BYTES;
    buffer_append(out, response_body(&exchange->response).data + exchange->body_sent, size);
    exchange->body_sent += size;
    return connection_write(exchange->connection,
                            size == left ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP);
}

static bool await_next_request(Connection *connection) {
    http_on_close(connection);
    connection->stage = STAGE_BETWEEN_REQUESTS;
    connection->seconds_left = REQUEST_TIMEOUT_S;
    connection->is_paused = false;
    connection->has_output = false;
    return lws_http_transaction_completed(connection->wsi) == 0;
}

static bool send_response(Exchange *exchange) {
    Connection *connection = exchange->connection;
    if (!exchange->head_is_sent) {
        hold_response(exchange);
        // libwebsockets reads freed memory and loops for ever on a pipelined request with a body,
        // so no connection is kept that may have one waiting.
        exchange->response.closes |= connection->may_have_leftover;
    }
    if ((!exchange->head_is_sent || unsent_size(exchange) > 0) && !write_piece(exchange)) {
        return false;
    }
    if (unsent_size(exchange) > 0 || connection_is_blocked(connection)) {
        exchange_send(exchange);
        return true;
    }
    // Closing on a client that still sends would reset it before it has read the refusal.
    return exchange->body_is_due || (!exchange->response.closes && await_next_request(connection));
}

bool http_on_writable(Connection *connection) {
    Exchange *exchange = connection->exchange;
    if (!exchange) {
        return true;
    }
    if (!exchange->response.status && !exchange->awaits_hub && !exchange->body_is_due) {
        routes_answer(exchange);
    }
    return !exchange->response.status || send_response(exchange);
}

void http_on_close(Connection *connection) {
    Exchange *exchange = connection->exchange;
    connection->exchange = NULL;
    if (exchange && exchange->awaits_hub) {
        exchange->connection = NULL;
    } else if (exchange) {
        exchange_free(exchange);
    }
}
