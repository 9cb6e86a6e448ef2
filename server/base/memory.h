// Allocation that aborts when memory runs out. Everything answered is on disk, so a restart is
// safer than limping on.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Called before the abort, if it is set. This layer can't write to a log itself.
extern void (*report_out_of_memory)(void);
_Noreturn void out_of_memory(void);

// Returns zeroed memory.
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
void *reallocate(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
// Makes room for one more item, in an array that gets all its memory from this function.
void *grow_array(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
void *duplicate(const void *memory, size_t size) __attribute__((returns_nonnull));
// NULL for an empty one.
void *duplicate_array(const void *items, size_t count, size_t size);
char *duplicate_text(const char *text) __attribute__((returns_nonnull));
