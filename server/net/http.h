// One HTTP exchange at a time on a connection: read the request, route it, send the response.
#pragma once

#include "net/request.h"
#include "net/response.h"

struct Exchange {
    // First, so that its `done` can find the exchange.
    Creation creation;
    // While the hub has `creation`, the exchange outlives even its connection.
    bool awaits_hub;
    // NULL once that has closed.
    Connection *connection;
    Request request;
    Response response;
    bool body_is_due;
    bool head_is_sent;
    size_t body_sent;
};

// For a route that had to wait for the hub.
void http_resume(Exchange *exchange);

// Those that return false want the connection closed.
void http_on_request(Connection *connection);
void http_on_body(Connection *connection, const void *data, size_t size);
void http_on_body_end(Connection *connection);
bool http_on_writable(Connection *connection);
void http_on_close(Connection *connection);
