#include "net/exchange.h"

#include <stdlib.h>

#include "base/limits.h"
#include "net/turns.h"

void exchange_free(Exchange *exchange) {
    Request *request = &exchange->request;
    account_release(&request->client->account);
    buffer_free(&request->body);
    response_free(&exchange->response);
    free(exchange);
}

void exchange_send(Exchange *exchange) {
    exchange->connection->seconds_left = SEND_TIMEOUT_S;
    turns_request_output(exchange->connection);
}

void exchange_resume(Exchange *exchange) {
    exchange->awaits_hub = false;
    if (exchange->connection) {
        exchange_send(exchange);
    } else {
        exchange_free(exchange);
    }
}
