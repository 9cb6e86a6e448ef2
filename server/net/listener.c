#include "net/listener.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

#include "base/limits.h"
#include "net/response.h"
#include "net/turns.h"
#include "net/work_clock.h"

enum {
    ACCEPTS_PER_ROUND = 256
};

static int open_socket(int family, const void *address, socklen_t size) {
    int descriptor = socket(family, SOCK_STREAM, 0);
    if (descriptor < 0) {
        return -1;
    }
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (family == AF_INET6) {
        setsockopt(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    }
    if (bind(descriptor, address, size) != 0 || listen(descriptor, SOMAXCONN) != 0) {
        int cause = errno;
        close(descriptor);
        errno = cause;
        return -1;
    }
    return descriptor;
}

static int listen_on(const Address *address, int port) {
    struct sockaddr_in6 ipv6 = {.sin6_family = AF_INET6, .sin6_addr = *address};
    struct sockaddr_in ipv4 = {.sin_family = AF_INET};
    ipv4.sin_port = ipv6.sin6_port = htons((uint16_t)port);
    memcpy(&ipv4.sin_addr, address->s6_addr + sizeof(Address) - sizeof ipv4.sin_addr,
           sizeof ipv4.sin_addr);
    if (!address_is_ipv4(address)) {
        int descriptor = open_socket(AF_INET6, &ipv6, sizeof ipv6);
        bool lacks_ipv6 = descriptor < 0 && errno == EAFNOSUPPORT;
        if (!lacks_ipv6 || !address_is_wildcard(address)) {
            return descriptor;
        }
    }
    return open_socket(AF_INET, &ipv4, sizeof ipv4);
}

static int port_of(int descriptor) {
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

static void turn_away(int descriptor) {
    Buffer text = {0};
    response_write_refusal(REFUSED_SERVER_FULL, &text);
    send(descriptor, text.data, text.size, MSG_DONTWAIT);
    buffer_free(&text);
    close(descriptor);
}

static void receive(Listener *listener, int descriptor, Address address) {
    Net *net = listener->net;
    Client *client = clients_get(&net->clients, address);
    client->is_proxy = address_equal(&address, &net->setup.options.proxy);
    if (!has_room_for(net, client)) {
        turn_away(descriptor);
        return;
    }
    // Ink is many small frames, and none should wait for the one before to be acknowledged.
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    turns_watch(connection_new(listener, descriptor, address));
}

static void on_readable(uv_poll_t *poll, int status, int events) {
    (void)status;
    (void)events;
    Listener *listener = poll->data;
    for (int i = 0; i < ACCEPTS_PER_ROUND; i++) {
        struct sockaddr_storage peer = {0};
        int descriptor =
            accept(listener->socket, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
        if (descriptor < 0) {
            break;
        }
        receive(listener, descriptor, address_of_socket(&peer));
    }
    // The address is only known after this work, so no budget can hold it back, and none pays.
    work_clock_lap_us();
}

bool listener_start(Listener *listener, int port, Buffer *error) {
    const NetSetup *setup = &listener->net->setup;
    listener->socket = listen_on(&setup->options.listen, port);
    if (listener->socket < 0) {
        buffer_format(error, "can't listen on port %d: %s", port, strerror(errno));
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
        close(listener->socket);
    }
}
