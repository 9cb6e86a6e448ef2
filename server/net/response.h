// An HTTP/1.1 response.
#pragma once

#include <stdbool.h>

#include "base/assets.h"
#include "base/buffer.h"
#include "base/refusal.h"

typedef struct {
    // 0 until it is decided.
    int status;
    const char *type;
    // Extra header lines, each ending in CRLF.
    Buffer headers;
    // Where a page may open sockets, each with a space before it.
    Buffer socket_sources;
    // The body is `embedded` if that has data, which many responses share, or else `body`.
    Bytes embedded;
    Buffer body;
    // Its address has a hash of its content, so a browser can keep it for good.
    bool immutable;
    bool closes;
} Response;

void response_set(Response *response, int status, const char *type);
// Takes the value over.
void response_set_json(Response *response, int status, json_t *value);
void response_refuse(Response *response, Refusal refusal);
int response_status_of(Refusal refusal);

Bytes response_body(const Response *response);
void response_write_head(const Response *response, Buffer *out);
// A whole response, for a connection that then closes.
void response_write_refusal(Refusal refusal, Buffer *out);
void response_free(Response *response);
