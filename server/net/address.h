// IP addresses.
#pragma once

#include <stdbool.h>
#include <uv.h>

#include "base/buffer.h"

// An IPv4 address is held in its IPv6 form, ::ffff:a.b.c.d.
typedef struct in6_addr Address;

bool address_parse(const char *text, Address *address);
Address address_of_ipv4(struct in_addr ipv4);
Address address_of_loopback(void);
Address address_of_socket(const struct sockaddr_storage *socket_address);
bool address_is_ipv4(const Address *address);
bool address_is_wildcard(const Address *address);
bool address_is_loopback(const Address *address);
bool address_equal(const Address *left, const Address *right);
void address_to_text(const Address *address, char text[INET6_ADDRSTRLEN]);
// As it stands in a URL, with brackets around IPv6.
void address_write_host(const Address *address, Buffer *out);
