#include "net/pulse.h"

#include "base/limits.h"
#include "net/flush.h"

enum {
    CHECK_EVERY_S = 1
};

static void check(Connection *connection) {
    connection->silent_s += CHECK_EVERY_S;
    if (connection->silent_s == HANG_UP_AFTER_S) {
        lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
        lws_cancel_service(connection->net->context);
    } else if (connection->silent_s == PING_AFTER_S) {
        connection->owes_ping = true;
        flush_request(connection);
    }
}

static void on_check(uv_timer_t *timer) {
    const Pulse *pulse = timer->data;
    for (lws_dll2_t *entry = pulse->sockets.head; entry; entry = entry->next) {
        check(lws_container_of(entry, Connection, in_pulse));
    }
    if (!pulse->sockets.head) {
        uv_timer_stop(timer);
    }
}

void pulse_start(Pulse *pulse, uv_loop_t *loop) {
    uv_timer_init(loop, &pulse->timer);
    pulse->timer.data = pulse;
}

void pulse_stop(Pulse *pulse) {
    uv_close((uv_handle_t *)&pulse->timer, NULL);
}

void pulse_watch(Connection *connection) {
    Pulse *pulse = &connection->net->pulse;
    lws_dll2_add_tail(&connection->in_pulse, &pulse->sockets);
    if (!uv_is_active((uv_handle_t *)&pulse->timer)) {
        uv_timer_start(&pulse->timer, on_check, CHECK_EVERY_S * 1000, CHECK_EVERY_S * 1000);
    }
}

void pulse_forget(Connection *connection) {
    lws_dll2_remove(&connection->in_pulse);
}

void pulse_heard(Connection *connection) {
    connection->silent_s = 0;
}
