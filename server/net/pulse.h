// Pings silent sockets, and drops those that stay silent. The library's own pings keep a timer per
// socket in a sorted list, whose cost grows with the square of their number.
#pragma once

#include "net/connection.h"

void pulse_start(Pulse *pulse, uv_loop_t *loop);
void pulse_stop(Pulse *pulse);
void pulse_watch(Connection *connection);
void pulse_forget(Connection *connection);
// Anything has come from this socket.
void pulse_heard(Connection *connection);
