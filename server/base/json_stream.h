// Writes JSON straight into text, for long lists where building the values first would be most of
// the cost. Each call adds the comma that it needs. In an array, `name` is NULL.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

void stream_open_object(Buffer *out, const char *name);
void stream_close_object(Buffer *out);
void stream_open_array(Buffer *out, const char *name);
void stream_close_array(Buffer *out);

void stream_int(Buffer *out, const char *name, int64_t number);
// NONE is null.
void stream_index(Buffer *out, const char *name, int index);
void stream_bool(Buffer *out, const char *name, bool value);
// The text must be UTF-8.
void stream_text(Buffer *out, const char *name, const char *text);
void stream_json(Buffer *out, const char *name, const json_t *value);
// All fields of the object, which must have some.
void stream_fields(Buffer *out, const json_t *object);
