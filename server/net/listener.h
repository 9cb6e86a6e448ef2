// Accepts connections. Listening here, and not in libwebsockets, gives exact
// errors at the start, and lets a connection over a limit be turned away before it costs anything.
#pragma once

#include "net/connection.h"

// `net` and `vhost` must be set.
bool listener_start(Listener *listener, int port, bool may_take_other, Buffer *error);
void listener_stop(Listener *listener);
