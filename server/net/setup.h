// What the program hands to net/.
#pragma once

#include <uv.h>

#include "base/json.h"
#include "hub/hub.h"
#include "net/certificate.h"
#include "net/origin.h"
#include "store/store.h"

typedef struct Net Net;

typedef struct {
    Address listen;
    int port;
    // If that one is in use.
    bool may_take_other_port;
    // NONE without HTTPS.
    int https_port;
    TlsFiles tls;
    // Its origin is empty if there is none.
    PublicUrl public_url;
    // Other devices can't reach the addresses that it sees, as in a container.
    bool own_address_is_unknown;
    // The wildcard address, which no client has, if there is none.
    Address proxy;
    // 0 for no limit.
    int rooms_per_hour;
    // NULL if anyone may open a room.
    const char *room_password;
} NetOptions;

// How late the hub's alarms have rung. The worst also counts each round of the loop.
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

// The monotonic clock that the hub runs on.
static inline int64_t net_now_ms(void) {
    return (int64_t)(uv_hrtime() / 1000000);
}
