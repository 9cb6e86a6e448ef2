#include "net/address.h"

#include <string.h>

enum {
    IPV4_OFFSET = 12
};

Address address_of_ipv4(struct in_addr ipv4) {
    Address address = {0};
    memset(address.s6_addr + IPV4_OFFSET - 2, 0xFF, 2);
    memcpy(address.s6_addr + IPV4_OFFSET, &ipv4, sizeof ipv4);
    return address;
}

Address address_of_loopback(void) {
    return address_of_ipv4((struct in_addr){.s_addr = htonl(INADDR_LOOPBACK)});
}

bool address_parse(const char *text, Address *address) {
    struct in_addr ipv4;
    if (inet_pton(AF_INET, strcmp(text, "localhost") == 0 ? "127.0.0.1" : text, &ipv4) == 1) {
        *address = address_of_ipv4(ipv4);
        return true;
    }
    return inet_pton(AF_INET6, text, address) == 1;
}

Address address_of_socket(const struct sockaddr_storage *socket_address) {
    if (socket_address->ss_family == AF_INET) {
        return address_of_ipv4(((const struct sockaddr_in *)socket_address)->sin_addr);
    }
    return ((const struct sockaddr_in6 *)socket_address)->sin6_addr;
}

bool address_is_ipv4(const Address *address) {
    return IN6_IS_ADDR_V4MAPPED(address);
}

bool address_equal(const Address *left, const Address *right) {
    return memcmp(left->s6_addr, right->s6_addr, sizeof left->s6_addr) == 0;
}

bool address_is_wildcard(const Address *address) {
    Address any_ipv4 = address_of_ipv4((struct in_addr){0});
    return address_equal(address, &in6addr_any) || address_equal(address, &any_ipv4);
}

bool address_is_loopback(const Address *address) {
    Address ipv4 = address_of_loopback();
    return address_equal(address, &in6addr_loopback) || address_equal(address, &ipv4);
}

void address_to_text(const Address *address, char text[INET6_ADDRSTRLEN]) {
    if (address_is_ipv4(address)) {
        inet_ntop(AF_INET, address->s6_addr + IPV4_OFFSET, text, INET6_ADDRSTRLEN);
    } else {
        inet_ntop(AF_INET6, address, text, INET6_ADDRSTRLEN);
    }
}

void address_write_host(const Address *address, Buffer *out) {
    char text[INET6_ADDRSTRLEN];
    address_to_text(address, text);
    buffer_format(out, address_is_ipv4(address) ? "%s" : "[%s]", text);
}
