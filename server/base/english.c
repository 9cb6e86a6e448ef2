#include "base/english.h"

#include "base/assets.h"

// Each file is parsed once.
static const json_t *texts_of(const char *file) {
    static json_t *parsed;
    parsed = parsed ? parsed : json_object();
    if (!json_object_get(parsed, file)) {
        Bytes text = asset_find(&CONTENT_ASSETS, "languages/en/interface/%s.json", file)->plain;
        json_object_set_new(parsed, file, json_loadb(text.data, text.size, 0, NULL));
    }
    return json_object_get(parsed, file);
}

static void write_value(const json_t *values, const char *name, size_t size, Buffer *out) {
    Buffer key = {0};
    buffer_append(&key, name, size);
    const json_t *value = json_object_get(values, key.data);
    if (json_is_string(value)) {
        buffer_append_text(out, json_string_value(value));
    } else {
        buffer_append_json(out, value);
    }
    buffer_free(&key);
}

void english_write(const char *file, const char *key, const json_t *values, Buffer *out) {
    const char *text = json_string_value(json_object_get(texts_of(file), key));
    text = text ? text : key;
    for (const char *end = strchr(text, '}'); end; end = strchr(text, '}')) {
        const char *name = strchr(text, '{') + 1;
        buffer_append(out, text, (size_t)(name - 1 - text));
        write_value(values, name, (size_t)(end - name), out);
        text = end + 1;
    }
    buffer_append_text(out, text);
}
