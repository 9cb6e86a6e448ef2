// What a request says, copied out of libwebsockets, and the checks that depend on who sent it.
#pragma once

#include "net/connection.h"

typedef enum {
    METHOD_GET,
    METHOD_HEAD,
    METHOD_POST,
    METHOD_OTHER,
} Method;

typedef struct {
    Net *net;
    Method method;
    // Without the public URL's path, and without a slash at either end.
    char path[256];
    // Empty if it is long.
    char query[64];
    // Empty if it is missing or odd.
    char host[256];
    bool is_secure;
    bool is_from_proxy;
    // From a browser on the server's own machine.
    bool is_local;
    bool origin_is_ours;
    bool takes_gzip;
    bool takes_brotli;
    // NONE if it isn't given.
    int64_t content_length;
    // That of the forwarded address, where the trusted proxy sent it.
    Client *client;
    Buffer body;
} Request;

Request request_read(const Connection *connection);
// The start page's address, as another device can reach it.
void request_write_base_url(const Request *request, Buffer *out);
