#include "net/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <uv.h>

#include "base/memory.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum {
    IPV4_OFFSET = 12
};

static Address from_ipv4(struct in_addr ipv4) {
    Address address = {0};
    memset(address.s6_addr + IPV4_OFFSET - 2, 0xFF, 2);
    memcpy(address.s6_addr + IPV4_OFFSET, &ipv4, sizeof ipv4);
    return address;
}

bool address_parse(const char *text, Address *address) {
    struct in_addr ipv4;
    if (inet_pton(AF_INET, strcmp(text, "localhost") == 0 ? "127.0.0.1" : text, &ipv4) == 1) {
        *address = from_ipv4(ipv4);
        return true;
    }
    return inet_pton(AF_INET6, text, address) == 1;
}

Address address_of_socket(const struct sockaddr_storage *socket_address) {
    if (socket_address->ss_family == AF_INET) {
        return from_ipv4(((const struct sockaddr_in *)socket_address)->sin_addr);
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
    Address any_ipv4 = from_ipv4((struct in_addr){INADDR_ANY});
    return address_equal(address, &in6addr_any) || address_equal(address, &any_ipv4);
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

static bool starts_with(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

// Phones are on the home network, and not on a container's bridge or in a tunnel.
static int rank_for_phones(const uv_interface_address_t *interface) {
    static const char *const VIRTUAL[] = {"docker", "br-", "veth",     "virbr", "vbox",
                                          "vmnet",  "lx",  "tun",      "tap",   "utun",
                                          "wg",     "zt",  "tailscale"};
    if (interface->is_internal || interface->address.address4.sin_family != AF_INET) {
        return 0;
    }
    for (size_t i = 0; i < COUNT_OF(VIRTUAL); i++) {
        if (starts_with(interface->name, VIRTUAL[i])) {
            return 1;
        }
    }
    uint32_t network = ntohl(interface->address.address4.sin_addr.s_addr) >> 16;
    bool is_self_assigned = network == (169U << 8 | 254U);
    bool is_home = network == (192U << 8 | 168U);
    return is_self_assigned ? 1 : 2 + is_home;
}

Address address_for_phones(const Address *listening) {
    if (!address_is_wildcard(listening)) {
        return *listening;
    }
    Address best = from_ipv4((struct in_addr){htonl(INADDR_LOOPBACK)});
    int best_rank = 0;
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    uv_interface_addresses(&interfaces, &count);
    for (int i = 0; i < count; i++) {
        if (rank_for_phones(&interfaces[i]) > best_rank) {
            best_rank = rank_for_phones(&interfaces[i]);
            best = from_ipv4(interfaces[i].address.address4.sin_addr);
        }
    }
    uv_free_interface_addresses(interfaces, count);
    return best;
}

bool host_is_valid(const char *host) {
    return host[0] && host[strspn(host, LETTERS_AND_DIGITS ".-_:[]")] == '\0';
}

bool host_is_local(const char *host) {
    static const char *const LOCAL[] = {"localhost", "127.0.0.1", "0.0.0.0", "[::1]", "[::]"};
    for (size_t i = 0; i < COUNT_OF(LOCAL); i++) {
        if (starts_with(host, LOCAL[i]) && strchr(":", host[strlen(LOCAL[i])])) {
            return true;
        }
    }
    return false;
}

// NULL if it isn't an HTTP or HTTPS address.
static const char *after_scheme(const char *url) {
    bool is_web = starts_with(url, "http://") || starts_with(url, "https://");
    return is_web ? strchr(url, ':') + strlen("://") : NULL;
}

bool public_url_parse(const char *text, PublicUrl *url) {
    const char *host = after_scheme(text);
    if (!host) {
        return false;
    }
    const char *path = host + strcspn(host, "/");
    size_t path_size = strlen(path);
    while (path_size > 0 && path[path_size - 1] == '/') {
        path_size--;
    }
    if ((size_t)(path - text) >= sizeof url->origin || path_size + 1 >= sizeof url->path) {
        return false;
    }
    snprintf(url->origin, sizeof url->origin, "%.*s", (int)(path - text), text);
    snprintf(url->path, sizeof url->path, "%.*s/", (int)path_size, path);
    return host_is_valid(after_scheme(url->origin)) && !strstr(url->path, "//") &&
           path[strspn(path, LETTERS_AND_DIGITS "/.-_~")] == '\0';
}

// Browsers leave the scheme's usual port out, and people may not.
static size_t size_without_port(const char *host, const char *usual_port) {
    const char *colon = strrchr(host, ':');
    return colon && strcmp(colon, usual_port) == 0 ? (size_t)(colon - host) : strlen(host);
}

bool origin_has_host(const char *origin, const char *host) {
    const char *origin_host = after_scheme(origin);
    const char *usual_port = starts_with(origin, "https") ? ":443" : ":80";
    size_t size = size_without_port(host, usual_port);
    return origin_host && size == size_without_port(origin_host, usual_port) &&
           strncasecmp(origin_host, host, size) == 0;
}

bool origins_equal(const char *left, const char *right) {
    const char *host = after_scheme(right);
    return host && starts_with(left, "https") == starts_with(right, "https") &&
           origin_has_host(left, host);
}
