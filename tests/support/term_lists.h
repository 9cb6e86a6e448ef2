// Checks what the list reader makes of a file.
#pragma once

#include <stddef.h>

// `expected` is the reading in short: "cat/draw/3 + dog ! repeated@4", or "!! bad_mode@2" for a
// problem. The file is a string literal, which may hold NULs.
#define assert_list(file, expected)                                                                \
    check_list((file), sizeof(file) - 1, (expected), __FILE__, __LINE__)
void check_list(const char *bytes, size_t size, const char *expected, const char *file, int line);
