#include "system/tcp.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/resource.h>
#include <unistd.h>

TcpSocket tcp_new(int family) {
    TcpSocket made = socket(family, SOCK_STREAM, 0);
    if (made != NO_TCP_SOCKET) {
        fcntl(made, F_SETFD, FD_CLOEXEC);
        tcp_set_option(made, SOL_SOCKET, SO_REUSEADDR, 1);
    }
    return made;
}

void tcp_close(TcpSocket socket) {
    close(socket);
}

int tcp_last_error(void) {
    return uv_translate_sys_error(errno);
}

int tcp_raise_limit(int wanted) {
#ifdef OPEN_MAX
    // macOS reports no hard limit, and yet may refuse more than this.
    wanted = wanted < OPEN_MAX ? wanted : OPEN_MAX;
#endif
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < (rlim_t)wanted ? limit.rlim_max : (rlim_t)wanted;
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur < (rlim_t)wanted ? (int)limit.rlim_cur : wanted;
}
