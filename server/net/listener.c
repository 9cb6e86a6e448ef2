#include "net/listener.h"

#include <string.h>

#include "base/limits.h"
#include "net/response.h"
#include "net/turns.h"
#include "net/work_clock.h"

enum {
    ACCEPTS_PER_ROUND = 256,
    OTHER_PORTS = 20,
    ANY_PORT = 0,
};

// These return 0 or one of libuv's errors.
static int open_socket(int family, const void *address, socklen_t size, TcpSocket *opened) {
    *opened = tcp_new(family);
    if (*opened == NO_TCP_SOCKET) {
        return tcp_last_error();
    }
    if (family == AF_INET6) {
        tcp_set_option(*opened, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    }
    if (bind(*opened, address, size) != 0 || listen(*opened, SOMAXCONN) != 0) {
        int failure = tcp_last_error();
        tcp_close(*opened);
        return failure;
    }
    return 0;
}

// Windows and macOS would give us IPv6 alone, and phones would reach the other program.
static bool is_in_use(const struct sockaddr_in *ipv4) {
    TcpSocket probe = tcp_new(AF_INET);
    bool is_taken = bind(probe, (const struct sockaddr *)ipv4, sizeof *ipv4) != 0 &&
                    tcp_last_error() == UV_EADDRINUSE;
    tcp_close(probe);
    return is_taken;
}

static int listen_on(const Address *address, int port, TcpSocket *opened) {
    struct sockaddr_in6 ipv6 = {.sin6_family = AF_INET6, .sin6_addr = *address};
    struct sockaddr_in ipv4 = {.sin_family = AF_INET};
    ipv4.sin_port = ipv6.sin6_port = htons((uint16_t)port);
    memcpy(&ipv4.sin_addr, address->s6_addr + sizeof(Address) - sizeof ipv4.sin_addr,
           sizeof ipv4.sin_addr);
    if (address_is_wildcard(address) && is_in_use(&ipv4)) {
        return UV_EADDRINUSE;
    }
    if (!address_is_ipv4(address)) {
        int failure = open_socket(AF_INET6, &ipv6, sizeof ipv6, opened);
        if (failure != UV_EAFNOSUPPORT || !address_is_wildcard(address)) {
            return failure;
        }
    }
    return open_socket(AF_INET, &ipv4, sizeof ipv4, opened);
}

// Windows may have reserved a whole range of ports, so the system picks the last one to try.
static int listen_after(const Address *address, int port, TcpSocket *opened) {
    for (int other = port + 1; other <= port + OTHER_PORTS; other++) {
        if (listen_on(address, other, opened) == 0) {
            return 0;
        }
    }
    return listen_on(address, ANY_PORT, opened);
}

static int port_of(TcpSocket descriptor) {
    union {
        struct sockaddr any;
        struct sockaddr_in ipv4;
        struct sockaddr_in6 ipv6;
    } bound = {0};
    getsockname(descriptor, &bound.any, &(socklen_t){sizeof bound});
    return ntohs(bound.any.sa_family == AF_INET ? bound.ipv4.sin_port : bound.ipv6.sin6_port);
}

static bool has_room_for(const Net *net, const Client *client) {
    return (int)net->connections.count < net->max_connections &&
           (client->is_proxy || client->connections < MAX_CONNECTIONS_PER_ADDRESS);
}

// A new socket has room for so little, so this never blocks.
static void turn_away(TcpSocket descriptor) {
    Buffer text = {0};
    response_write_refusal(REFUSED_SERVER_FULL, &text);
    send(descriptor, text.data, text.size, 0);
    buffer_free(&text);
    tcp_close(descriptor);
}

static void receive(Listener *listener, TcpSocket descriptor, Address address) {
    Net *net = listener->net;
    Client *client = clients_get(&net->clients, address);
    client->is_proxy = address_equal(&address, &net->setup.options.proxy);
    if (!has_room_for(net, client)) {
        turn_away(descriptor);
        return;
    }
    // Ink is many small frames, and none should wait for the one before to be acknowledged.
    tcp_set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    turns_watch(connection_new(listener, descriptor, address));
}

static void on_readable(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    Listener *listener = poll->data;
    for (int i = 0; i < ACCEPTS_PER_ROUND; i++) {
        struct sockaddr_storage peer = {0};
        TcpSocket descriptor =
            accept(listener->socket, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
        if (descriptor == NO_TCP_SOCKET) {
            break;
        }
        receive(listener, descriptor, address_of_socket(&peer));
    }
    // The address is only known after this work, so no budget can hold it back, and none pays.
    work_clock_lap_us();
}

bool listener_start(Listener *listener, int port, bool may_take_other, Buffer *error) {
    const NetSetup *setup = &listener->net->setup;
    int failure = listen_on(&setup->options.listen, port, &listener->socket);
    if (failure && may_take_other) {
        failure = listen_after(&setup->options.listen, port, &listener->socket);
    }
    if (failure) {
        buffer_format(error, "can't listen on port %d: %s", port, uv_strerror(failure));
        return false;
    }
    listener->port = port_of(listener->socket);
    uv_poll_init_socket(setup->loop, &listener->poll, listener->socket);
    listener->poll.data = listener;
    uv_poll_start(&listener->poll, UV_READABLE, on_readable);
    return true;
}

void listener_stop(Listener *listener) {
    if (listener->poll.data) {
        uv_close((uv_handle_t *)&listener->poll, NULL);
        tcp_close(listener->socket);
    }
}
