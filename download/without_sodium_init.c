// Takes the place of libsodium's core.c. Its sodium_init() is never called, but Windows' linker
// would want the whole library for it.
#include <sodium/core.h>
#include <sodium/randombytes.h>
#include <stdlib.h>
#include <uv.h>

void sodium_misuse(void) {
    abort();
}

void randombytes_buf(void *const bytes, const size_t size) {
    if (uv_random(NULL, NULL, bytes, size, 0, NULL) != 0) {
        abort();
    }
}
