#include "net/heap.h"

#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    SPARE_BYTES = 4 * 1024 * 1024
};

void heap_keep_spare(void) {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, SPARE_BYTES);
    // The first setting stops this one from growing by itself.
    mallopt(M_MMAP_THRESHOLD, SPARE_BYTES);
#endif
}

void heap_give_back(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
