#include "net/work_clock.h"

#include <time.h>

int64_t work_clock_lap_us(void) {
    static int64_t last_us;
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    int64_t lap_us = (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000 - last_us;
    last_us += lap_us;
    return lap_us;
}
