// Writes compact JSON, byte for byte as jansson does. jansson's own writer looks for cycles and
// formats numbers with printf, which would more than double the cost of a guess in a class.
#include "base/buffer.h"

static void write_escape(Buffer *out, char byte) {
    static const char ESCAPED[] = "\"\\\b\f\n\r\t";
    static const char LETTERS[] = "\"\\bfnrt";
    const char *found = byte ? strchr(ESCAPED, byte) : NULL;
    if (found) {
        buffer_append(out, (char[]){'\\', LETTERS[found - ESCAPED]}, 2);
    } else {
        buffer_format(out, "\\u%04X", (unsigned)byte);
    }
}

static void write_string(Buffer *out, const char *text, size_t size) {
    buffer_append_text(out, "\"");
    size_t written = 0;
    for (size_t i = 0; i < size; i++) {
        if ((unsigned char)text[i] < ' ' || text[i] == '"' || text[i] == '\\') {
            buffer_append(out, text + written, i - written);
            write_escape(out, text[i]);
            written = i + 1;
        }
    }
    buffer_append(out, text + written, size - written);
    buffer_append_text(out, "\"");
}

static void write_integer(Buffer *out, json_int_t number) {
    if (number < 0) {
        buffer_append_text(out, "-");
    }
    buffer_append_number(out, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

static void write_real(Buffer *out, const json_t *value) {
    char text[64];
    buffer_append(out, text, json_dumpb(value, text, sizeof text, JSON_ENCODE_ANY));
}

static void write_items(Buffer *out, const json_t *array) {
    size_t count = json_array_size(array);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            buffer_append_text(out, ",");
        }
        buffer_append_json(out, json_array_get(array, i));
    }
}

void buffer_append_json_fields(Buffer *out, const json_t *value) {
    // jansson has no iterator for a const object.
    json_t *object = (json_t *)value;
    void *first = json_object_iter(object);
    for (void *field = first; field; field = json_object_iter_next(object, field)) {
        if (field != first) {
            buffer_append_text(out, ",");
        }
        const char *name = json_object_iter_key(field);
        write_string(out, name, strlen(name));
        buffer_append_text(out, ":");
        buffer_append_json(out, json_object_iter_value(field));
    }
}

void buffer_append_json(Buffer *out, const json_t *value) {
    if (!value) {
        return;
    }
    switch (json_typeof(value)) {
    case JSON_OBJECT:
        buffer_append_text(out, "{");
        buffer_append_json_fields(out, value);
        buffer_append_text(out, "}");
        break;
    case JSON_ARRAY:
        buffer_append_text(out, "[");
        write_items(out, value);
        buffer_append_text(out, "]");
        break;
    case JSON_STRING:
        write_string(out, json_string_value(value), json_string_length(value));
        break;
    case JSON_INTEGER:
        write_integer(out, json_integer_value(value));
        break;
    case JSON_REAL:
        write_real(out, value);
        break;
    case JSON_TRUE:
        buffer_append_text(out, "true");
        break;
    case JSON_FALSE:
        buffer_append_text(out, "false");
        break;
    case JSON_NULL:
        buffer_append_text(out, "null");
        break;
    }
}
