#pragma once

#include "net/connection.h"

// In Prometheus's text format. Nothing in it names a room or a player.
void metrics_write(const Net *net, Buffer *out);
