// What systems do differently with sockets.
#pragma once

#include <stdbool.h>
#include <uv.h>

typedef uv_os_sock_t TcpSocket;

#define NO_TCP_SOCKET ((TcpSocket)-1)

// A socket to listen on. It can take a port at once after a restart, and no browser inherits it.
TcpSocket tcp_new(int family);
void tcp_close(TcpSocket socket);
// Why the last call on a socket failed, as one of libuv's errors.
int tcp_last_error(void);
// Allows as many open sockets and files as it can, up to `wanted`, and returns that number.
int tcp_raise_limit(int wanted);

static inline void tcp_set_option(TcpSocket socket, int level, int name, int value) {
    setsockopt(socket, level, name, (const char *)&value, sizeof value);
}
