#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void (*report_out_of_memory)(void);

void out_of_memory(void) {
    if (report_out_of_memory) {
        report_out_of_memory();
    }
    abort();
}

static void *or_abort(void *memory) {
    if (!memory) {
        out_of_memory();
    }
    return memory;
}

void *allocate(size_t count, size_t size) {
    return or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *reallocate(void *memory, size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) {
        out_of_memory();
    }
    size_t bytes = count * size;
    return or_abort(realloc(memory, bytes ? bytes : 1));
}

void *grow_array(void *items, size_t count, size_t size) {
    bool is_full = !items || (count & (count - 1)) == 0;
    return is_full ? reallocate(items, count ? 2 * count : 1, size) : items;
}

void *duplicate(const void *memory, size_t size) {
    void *copy = reallocate(NULL, 1, size);
    if (size) {
        memcpy(copy, memory, size);
    }
    return copy;
}

void *duplicate_array(const void *items, size_t count, size_t size) {
    return count > 0 ? duplicate(items, count * size) : NULL;
}

char *duplicate_text(const char *text) {
    return duplicate(text, strlen(text) + 1);
}
