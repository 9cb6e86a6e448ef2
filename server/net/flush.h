// Gets sockets their writable callback at the end of the loop's turn. Asking the loop for each one
// costs four epoll_ctl calls, which is more than the send. See docs/development/performance.md.
#pragma once

#include "net/connection.h"

void flush_start(Flusher *flusher, uv_loop_t *loop);
void flush_stop(Flusher *flusher);
// The connection will get one writable callback.
void flush_request(Connection *connection);
// For a connection that is closing.
void flush_cancel(Connection *connection);
