#include "system/windows/libc.h"

#include <string.h>

void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size) {
    for (size_t at = 0; at + wanted_size <= size; at++) {
        if (memcmp((const char *)bytes + at, wanted, wanted_size) == 0) {
            return (char *)bytes + at;
        }
    }
    return NULL;
}

char *stpcpy(char *to, const char *from) {
    size_t size = strlen(from);
    memcpy(to, from, size + 1);
    return to + size;
}

char *strsep(char **rest, const char *separators) {
    char *piece = *rest;
    if (piece) {
        char *end = piece + strcspn(piece, separators);
        *rest = *end ? end + 1 : NULL;
        *end = '\0';
    }
    return piece;
}
