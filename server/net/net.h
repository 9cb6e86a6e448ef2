// HTTP and WebSocket, on libwebsockets.
#pragma once

#include <uv.h>

#include "hub/hub.h"
#include "net/address.h"
#include "net/certificate.h"
#include "store/store.h"

typedef struct Net Net;

typedef struct {
    Address listen;
    int port;
    bool has_https;
    int https_port;
    TlsFiles tls;
    // Its origin is empty if there is none.
    PublicUrl public_url;
    bool has_proxy;
    Address proxy;
    // 0 for no limit.
    int rooms_per_hour;
} NetOptions;

// How late the hub's alarms have rung.
typedef struct {
    int64_t count;
    int64_t total_ms;
    int64_t worst_ms;
} LoopDelay;

typedef struct {
    NetOptions options;
    uv_loop_t *loop;
    Hub *hub;
    // These two are only read, for /metrics.
    Store *store;
    const LoopDelay *loop_delay;
} NetSetup;

// Returns false, and a line in `error`, if it can't listen. Either way, `started` must be stopped.
bool net_start(const NetSetup *setup, Net **started, Buffer *error);
// Closes every connection. Run the loop until it is empty, and then call `net_free`.
void net_stop(Net *net);
void net_free(Net *net);

// The start page's address, for this machine or for other devices.
void net_write_local_url(const Net *net, Buffer *out);
void net_write_phone_url(const Net *net, Buffer *out);
// The HTTPS address of the start page at `plain_url`. Returns false if there is none.
bool net_write_secure_url(const Net *net, const char *plain_url, Buffer *out);

// The hub's `wake`.
void net_wake_socket(void *socket);
// The monotonic clock that the hub runs on.
int64_t net_now_ms(void);
