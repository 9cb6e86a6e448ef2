#include "system/tcp.h"

// Here SO_REUSEADDR would take a port that is in use, and a restart doesn't need it.
TcpSocket tcp_new(int family) {
    return WSASocketW(family, SOCK_STREAM, 0, NULL, 0,
                      WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
}

void tcp_close(TcpSocket socket) {
    closesocket(socket);
}

int tcp_last_error(void) {
    return uv_translate_sys_error(WSAGetLastError());
}

int tcp_raise_limit(int wanted) {
    return wanted;
}
