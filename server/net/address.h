// IP addresses, and the web addresses that players use.
#pragma once

#include <netinet/in.h>
#include <stdbool.h>
#include <sys/socket.h>

#include "base/buffer.h"

// An IPv4 address is held in its IPv6 form, ::ffff:a.b.c.d.
typedef struct in6_addr Address;

bool address_parse(const char *text, Address *address);
Address address_of_socket(const struct sockaddr_storage *socket_address);
bool address_is_ipv4(const Address *address);
bool address_is_wildcard(const Address *address);
bool address_equal(const Address *left, const Address *right);
void address_to_text(const Address *address, char text[INET6_ADDRSTRLEN]);
// As it stands in a URL, with brackets around IPv6.
void address_write_host(const Address *address, Buffer *out);

// The address at which other devices reach a server that listens on `listening`.
Address address_for_phones(const Address *listening);

// Such as "https://example.org:8443" and "/spiele/".
typedef struct {
    char origin[256];
    char path[128];
} PublicUrl;

bool public_url_parse(const char *text, PublicUrl *url);
// Whether the text is a host, with or without a port, and nothing else.
bool host_is_valid(const char *host);
// Whether the host names whichever machine asks.
bool host_is_local(const char *host);
// Whether an Origin header names this host and port.
bool origin_has_host(const char *origin, const char *host);
bool origins_equal(const char *left, const char *right);
