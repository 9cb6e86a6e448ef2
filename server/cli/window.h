// With --open: the browser, and the few lines in the user's language that the window shows.
#pragma once

#include "net/setup.h"

// All zero until it is started.
typedef struct {
    const Net *net;
    const char *folder;
    // Looks whether the computer has changed its network.
    uv_timer_t watch;
    uv_work_t look;
    // The addresses for phones.
    Buffer shown;
    Buffer found;
} Window;

void window_start(Window *window, uv_loop_t *loop, const Net *net, const char *folder);
// The loop must run once more before the net is freed.
void window_stop(Window *window);
// For a server that couldn't start. Opens the one that has its folder, or else shows `error` until
// it has been read, and empties it. Returns the exit status.
int window_find_other_or_explain(const char *folder, Buffer *error);
