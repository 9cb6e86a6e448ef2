#include "net/work_clock.h"

#include "system/process.h"

int64_t work_clock_lap_us(void) {
    static int64_t last_us;
    int64_t lap_us = process_thread_time_us() - last_us;
    last_us += lap_us;
    return lap_us;
}
