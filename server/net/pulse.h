// Once a second, closes the connections whose time has run out, and pings silent sockets.
#pragma once

#include "net/connection.h"

void pulse_start(Net *net);
