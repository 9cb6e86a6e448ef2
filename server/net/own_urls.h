// The addresses under which this server can be reached.
#pragma once

#include "net/setup.h"

// The start page's address, for this machine or for other devices.
void net_write_local_url(const Net *net, Buffer *out);
void net_write_phone_url(const Net *net, Buffer *out);
void net_write_url_at(const Net *net, const Address *address, Buffer *out);
// Whether the address for other devices is that of one of this machine's adapters, by its own
// choice.
bool net_finds_own_address(const Net *net);
// False while it is in no network.
bool net_reaches_phones(const Net *net);
// If not, the address for other devices is only the one for this machine.
bool net_knows_phone_url(const Net *net);
// The HTTPS address of the start page at `plain_url`. Returns false if there is none.
bool net_write_secure_url(const Net *net, const char *plain_url, Buffer *out);
