#include "net/http.h"

#include <stdlib.h>

#include "base/limits.h"
#include "base/memory.h"
#include "net/routes.h"

enum {
    PIECE_BYTES = 32 * 1024,
    // For each piece of a response, on a slow line.
    SEND_TIMEOUT_S = 30,
};

static void free_exchange(Exchange *exchange) {
    buffer_free(&exchange->request.body);
    response_free(&exchange->response);
    free(exchange);
}

static void send_when_ready(Exchange *exchange) {
    struct lws *wsi = exchange->connection->wsi;
    lws_set_timeout(wsi, PENDING_TIMEOUT_HTTP_CONTENT, SEND_TIMEOUT_S);
    if (exchange->response.status) {
        lws_callback_on_writable(wsi);
    }
}

void http_resume(Exchange *exchange) {
    exchange->awaits_hub = false;
    if (exchange->connection) {
        send_when_ready(exchange);
    } else {
        free_exchange(exchange);
    }
}

static Refusal check_body(const Request *request) {
    if (request->method == METHOD_OTHER) {
        return REFUSED_WRONG_METHOD;
    }
    if (request->method == METHOD_POST && request->content_length < 0) {
        return REFUSED_NO_LENGTH;
    }
    return request->content_length > routes_body_limit(request) ? REFUSED_TOO_LARGE : ACCEPTED;
}

void http_on_request(Connection *connection) {
    http_on_close(connection);
    Exchange *exchange = allocate(1, sizeof *exchange);
    exchange->connection = connection;
    exchange->request = request_read(connection);
    connection->exchange = exchange;

    Refusal refusal = check_body(&exchange->request);
    if (refusal) {
        // The unread body would pass for the next request.
        exchange->response.closes = true;
        response_refuse(&exchange->response, refusal);
        send_when_ready(exchange);
    } else if (exchange->request.content_length <= 0) {
        http_on_body_end(connection);
    }
}

static bool is_reading(const Exchange *exchange) {
    return exchange && !exchange->response.status && !exchange->awaits_hub;
}

void http_on_body(Connection *connection, const void *data, size_t size) {
    if (is_reading(connection->exchange)) {
        buffer_append(&connection->exchange->request.body, data, size);
    }
}

void http_on_body_end(Connection *connection) {
    if (is_reading(connection->exchange)) {
        routes_answer(connection->exchange);
        send_when_ready(connection->exchange);
    }
}

bool http_on_writable(Connection *connection) {
    Exchange *exchange = connection->exchange;
    if (!exchange || !exchange->response.status) {
        return true;
    }
    Buffer *out = connection_begin_write(connection);
    if (!exchange->head_is_sent) {
        response_write_head(&exchange->response, out);
        exchange->head_is_sent = true;
    }
    Bytes body = response_body(&exchange->response);
    size_t left = exchange->request.method == METHOD_HEAD ? 0 : body.size - exchange->body_sent;
    size_t size = left < PIECE_BYTES ? left : PIECE_BYTES;
    buffer_append(out, body.data + exchange->body_sent, size);
    exchange->body_sent += size;
    if (!connection_write(connection, size == left ? LWS_WRITE_HTTP_FINAL : LWS_WRITE_HTTP)) {
        return false;
    }
    if (size < left) {
        send_when_ready(exchange);
        return true;
    }
    bool closes = exchange->response.closes;
    http_on_close(connection);
    return !closes && lws_http_transaction_completed(connection->wsi) == 0;
}

void http_on_close(Connection *connection) {
    Exchange *exchange = connection->exchange;
    connection->exchange = NULL;
    if (exchange && exchange->awaits_hub) {
        exchange->connection = NULL;
    } else if (exchange) {
        free_exchange(exchange);
    }
}
