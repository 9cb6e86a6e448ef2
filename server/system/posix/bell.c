#include "system/bell.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "base/memory.h"

struct Bell {
    // Each ring is a byte in it.
    uv_file pipe[2];
};

Bell *bell_new(void) {
    Bell *bell = allocate(1, sizeof *bell);
    if (uv_pipe(bell->pipe, UV_NONBLOCK_PIPE, UV_NONBLOCK_PIPE) != 0) {
        free(bell);
        return NULL;
    }
    return bell;
}

// If the pipe is full, the thread will wake anyway.
void bell_ring(Bell *bell) {
    (void)!write(bell->pipe[1], "!", 1);
}

void bell_wait(Bell *bell, int socket, int longest_ms) {
    struct pollfd sources[] = {{bell->pipe[0], POLLIN, 0}, {socket, POLLIN, 0}};
    poll(sources, COUNT_OF(sources), longest_ms);
    char rings[64];
    while (read(bell->pipe[0], rings, sizeof rings) == sizeof rings) {
    }
}

void bell_free(Bell *bell) {
    close(bell->pipe[0]);
    close(bell->pipe[1]);
    free(bell);
}
