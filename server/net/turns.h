// Serves connections in turns. All reading and writing happens in a turn, whose processor time is
// charged afterwards. An address that is over its budget gets no turns until that has refilled.
#pragma once

#include "net/connection.h"

void turns_start(Turns *turns, uv_loop_t *loop);
void turns_stop(Turns *turns);
// A new connection gets turns from its first input on.
void turns_watch(Connection *connection);
// It will get a turn, and in that the library's callback for writing.
void turns_request_output(Connection *connection);
