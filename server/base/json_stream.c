#include "base/json_stream.h"

#include "base/json.h"
#include "base/json_writer.h"

static bool follows_a_value(const Buffer *out) {
    return out->size > 0 && out->data[out->size - 1] != '{' && out->data[out->size - 1] != '[';
}

static void begin(Buffer *out, const char *name) {
    if (follows_a_value(out)) {
        buffer_append_text(out, ",");
    }
    if (name) {
        json_write_string(out, name, strlen(name));
        buffer_append_text(out, ":");
    }
}

void stream_open_object(Buffer *out, const char *name) {
    begin(out, name);
    buffer_append_text(out, "{");
}

void stream_close_object(Buffer *out) {
    buffer_append_text(out, "}");
}

void stream_open_array(Buffer *out, const char *name) {
    begin(out, name);
    buffer_append_text(out, "[");
}

void stream_close_array(Buffer *out) {
    buffer_append_text(out, "]");
}

void stream_int(Buffer *out, const char *name, int64_t number) {
    begin(out, name);
    json_write_integer(out, number);
}

void stream_index(Buffer *out, const char *name, int index) {
    if (index == NONE) {
        stream_json(out, name, json_null());
    } else {
        stream_int(out, name, index);
    }
}

void stream_bool(Buffer *out, const char *name, bool value) {
    stream_json(out, name, json_boolean(value));
}

void stream_text(Buffer *out, const char *name, const char *text) {
    begin(out, name);
    json_write_string(out, text, strlen(text));
}

void stream_json(Buffer *out, const char *name, const json_t *value) {
    begin(out, name);
    buffer_append_json(out, value);
}

void stream_fields(Buffer *out, const json_t *object) {
    begin(out, NULL);
    buffer_append_json_fields(out, object);
}
