// The processor time of the loop's thread. Unlike the time of day, a busy machine doesn't stretch
// it.
#pragma once

#include <stdint.h>

// The microseconds since the last call. Whoever has just been served pays for them, so no work goes
// uncounted.
int64_t work_clock_lap_us(void);
