// A room's WebSocket: carries frames between libwebsockets and a link of the hub.
#pragma once

#include "net/connection.h"

// Returns false, having answered, if the upgrade is refused.
bool socket_on_upgrade(Connection *connection, char *protocol);
void socket_on_open(Connection *connection);
void socket_on_fragment(Connection *connection, const char *data, size_t size);
void socket_on_sign_of_life(Connection *connection);
// Returns false to have the connection closed.
bool socket_on_writable(Connection *connection);
void socket_on_close(Connection *connection);
// The hub's `wake`, for a Connection.
void socket_wake(void *context);
