// Writes compact JSON, byte for byte as jansson does. jansson's own writer looks for cycles and
// formats numbers with printf, which takes several times as long.
#pragma once

#include "base/buffer.h"

// The text must be UTF-8.
void json_write_string(Buffer *out, const char *text, size_t size);
void json_write_integer(Buffer *out, json_int_t number);

// An object that has been written once, so that variants of it can copy most of their text.
typedef struct WrittenJson WrittenJson;

// Keeps a reference to the object, of which nothing may change afterwards.
WrittenJson *written_json_new(json_t *object);
void written_json_free(WrittenJson *written);

// Appends, without braces, the object's fields that `changes` lacks and then those of `changes`.
void written_json_append_with(const WrittenJson *written, const json_t *changes, Buffer *out);
