#include "system/process.h"

#include <signal.h>
#include <sys/stat.h>
#include <time.h>

// They are that way here.
void process_prepare_streams(void) {
}

void process_prepare_to_store(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    umask(S_IRWXG | S_IRWXO);
}

int64_t process_thread_time_us(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
