// What a server prints once it listens. Scripts read the first line.
#pragma once

#include <stdio.h>

#include "net/setup.h"

void announce(const Net *net, bool always_shows_qr);
// Only the first line.
void announce_local_url(const Net *net);
bool is_on_terminal(FILE *stream);
