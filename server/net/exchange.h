// One HTTP request, and its response.
#pragma once

#include "net/request.h"
#include "net/response.h"

struct Exchange {
    // First, so that their `done` can find the exchange.
    union {
        Creation creation;
        Lookup lookup;
    };
    CodeTry code_try;
    // While the hub has one of those two, the exchange outlives even its connection.
    bool awaits_hub;
    // NULL once that has closed.
    Connection *connection;
    Request request;
    // The request's path after its route's own.
    const char *rest;
    Response response;
    bool body_is_due;
    int64_t body_received;
    bool head_is_sent;
    size_t body_sent;
};

void exchange_free(Exchange *exchange);
// Asks for a turn in which to answer, or to send more of the answer.
void exchange_send(Exchange *exchange);
// For a route that had to wait for the hub.
void exchange_resume(Exchange *exchange);
