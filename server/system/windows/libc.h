// What the C library of Windows lacks. The build puts this before every file.
#pragma once

#include <stddef.h>

#define O_CLOEXEC _O_NOINHERIT
// No call of Windows fails with it.
#define EDQUOT (-1)

void *memmem(const void *bytes, size_t size, const void *wanted, size_t wanted_size);
char *stpcpy(char *to, const char *from);
char *strsep(char **rest, const char *separators);
