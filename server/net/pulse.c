#include "net/pulse.h"

#include "base/limits.h"
#include "net/turns.h"
#include "net/work_clock.h"

static void count_down(Connection *connection) {
    if (connection->seconds_left-- == 0) {
        connection_hang_up(connection);
    } else if (connection->socket.link &&
               connection->seconds_left == HANG_UP_AFTER_S - PING_AFTER_S) {
        connection->socket.owes_ping = true;
        turns_request_output(connection);
    }
}

static void on_pulse(uv_timer_t *timer) {
    const Net *net = timer->data;
    for (lws_dll2_t *entry = net->connections.head, *next = NULL; entry; entry = next) {
        next = entry->next;
        count_down(lws_container_of(entry, Connection, in_net));
    }
    // Nobody pays for this.
    work_clock_lap_us();
}

void pulse_start(Net *net) {
    uv_timer_init(net->setup.loop, &net->pulse);
    net->pulse.data = net;
    uv_timer_start(&net->pulse, on_pulse, 1000, 1000);
}
