// Growing bytes. A zeroed Buffer is empty; once written to, `data` ends in a NUL.
#pragma once

#include <jansson.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} Buffer;

// Makes room for `size` more bytes and a NUL.
void buffer_grow(Buffer *buffer, size_t size);

// Adds `size` bytes for the caller to fill in. These three are inline, since JSON is written a few
// bytes at a time.
static inline char *buffer_extend(Buffer *buffer, size_t size) {
    if (!buffer->data || buffer->size + size >= buffer->capacity) {
        buffer_grow(buffer, size);
    }
    char *added = buffer->data + buffer->size;
    added[size] = '\0';
    buffer->size += size;
    return added;
}

static inline void buffer_append(Buffer *buffer, const void *data, size_t size) {
    char *added = buffer_extend(buffer, size);
    if (size) {
        memcpy(added, data, size);
    }
}

static inline void buffer_append_text(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_append_number(Buffer *buffer, uint64_t number);
// These two are in json_writer.c.
void buffer_append_json(Buffer *out, const json_t *value);
// An object without its braces. NULL gives nothing.
void buffer_append_json_fields(Buffer *out, const json_t *value);
void buffer_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buffer_truncate(Buffer *buffer, size_t size);
void buffer_free(Buffer *buffer);
