#include "base/json_writer.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"

enum {
    // A prime, so that addresses at even steps spread over all of them.
    SPAN_COUNT = 1021
};

// Where a value stands in the text.
typedef struct {
    const json_t *value;
    uint32_t start;
    uint32_t size;
} Span;

struct WrittenJson {
    json_t *object;
    // Its fields, each with a comma after it.
    Buffer text;
    // One for each field, of its name and comma too.
    Span *fields;
    // Of its arrays and objects, by address. Of two values that fall on one place, the first is
    // just written again.
    Span spans[SPAN_COUNT];
};

typedef struct {
    Buffer *out;
    // Either may be NULL.
    const WrittenJson *copies_from;
    WrittenJson *notes_in;
} Writer;

static void write_value(const Writer *writer, const json_t *value);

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

void json_write_string(Buffer *out, const char *text, size_t size) {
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

void json_write_integer(Buffer *out, json_int_t number) {
    if (number < 0) {
        buffer_append_text(out, "-");
    }
    buffer_append_number(out, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

static void write_real(Buffer *out, const json_t *value) {
    char text[64];
    buffer_append(out, text, json_dumpb(value, text, sizeof text, JSON_ENCODE_ANY));
}

static void write_field(const Writer *writer, const char *name, const json_t *value) {
    json_write_string(writer->out, name, strlen(name));
    buffer_append_text(writer->out, ":");
    write_value(writer, value);
}

static void write_fields(const Writer *writer, const json_t *value) {
    // jansson has no iterator for a const object.
    json_t *object = (json_t *)value;
    void *first = json_object_iter(object);
    for (void *field = first; field; field = json_object_iter_next(object, field)) {
        if (field != first) {
            buffer_append_text(writer->out, ",");
        }
        write_field(writer, json_object_iter_key(field), json_object_iter_value(field));
    }
}

static void write_items(const Writer *writer, const json_t *array) {
    size_t count = json_array_size(array);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            buffer_append_text(writer->out, ",");
        }
        write_value(writer, json_array_get(array, i));
    }
}

static Span span_since(size_t start, const Buffer *text, const json_t *value) {
    return (Span){value, (uint32_t)start, (uint32_t)(text->size - start)};
}

static void append_span(Buffer *out, const WrittenJson *written, const Span *span) {
    buffer_append(out, written->text.data + span->start, span->size);
}

static void write_container(const Writer *writer, const json_t *value) {
    Buffer *out = writer->out;
    size_t place = (uintptr_t)value % SPAN_COUNT;
    const WrittenJson *known = writer->copies_from;
    if (known && known->spans[place].value == value) {
        append_span(out, known, &known->spans[place]);
        return;
    }
    size_t start = out->size;
    bool is_object = json_is_object(value);
    buffer_append(out, is_object ? "{" : "[", 1);
    (is_object ? write_fields : write_items)(writer, value);
    buffer_append(out, is_object ? "}" : "]", 1);
    if (writer->notes_in) {
        writer->notes_in->spans[place] = span_since(start, out, value);
    }
}

static void write_value(const Writer *writer, const json_t *value) {
    switch (json_typeof(value)) {
    case JSON_OBJECT:
    case JSON_ARRAY:
        write_container(writer, value);
        break;
    case JSON_STRING:
        json_write_string(writer->out, json_string_value(value), json_string_length(value));
        break;
    case JSON_INTEGER:
        json_write_integer(writer->out, json_integer_value(value));
        break;
    case JSON_REAL:
        write_real(writer->out, value);
        break;
    case JSON_TRUE:
        buffer_append_text(writer->out, "true");
        break;
    case JSON_FALSE:
        buffer_append_text(writer->out, "false");
        break;
    case JSON_NULL:
        buffer_append_text(writer->out, "null");
        break;
    }
}

void buffer_append_json(Buffer *buffer, const json_t *value) {
    if (value) {
        write_value(&(Writer){.out = buffer}, value);
    }
}

void buffer_append_json_fields(Buffer *buffer, const json_t *object) {
    write_fields(&(Writer){.out = buffer}, object);
}

WrittenJson *written_json_new(json_t *object) {
    WrittenJson *written = allocate(1, sizeof *written);
    written->object = json_incref(object);
    written->fields = allocate(json_object_size(object), sizeof(Span));
    Buffer *text = &written->text;
    Span *field = written->fields;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
        size_t start = text->size;
        write_field(&(Writer){.out = text, .notes_in = written}, name, value);
        buffer_append_text(text, ",");
        *field++ = span_since(start, text, value);
    }
    return written;
}

void written_json_free(WrittenJson *written) {
    if (written) {
        json_decref(written->object);
        buffer_free(&written->text);
        free(written->fields);
        free(written);
    }
}

void written_json_append_with(const WrittenJson *written, const json_t *changes, Buffer *out) {
    size_t start = out->size;
    const Span *field = written->fields;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(written->object, name, value) {
        if (!json_object_get(changes, name)) {
            append_span(out, written, field);
        }
        field++;
    }
    if (json_object_size(changes) > 0) {
        write_fields(&(Writer){.out = out, .copies_from = written}, changes);
    } else if (out->size > start) {
        buffer_truncate(out, out->size - strlen(","));
    }
}
