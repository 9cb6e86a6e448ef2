#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"

static bool is_space(utf8proc_int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    return (code >= '\t' && code <= '\r') || category == UTF8PROC_CATEGORY_ZS ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

// Direction overrides count as controls: they would turn the text around a name backwards.
static bool is_control(utf8proc_int32_t code) {
    bool turns_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return turns_text || utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
}

static bool is_visible(utf8proc_int32_t code) {
    return !is_space(code) && !utf8proc_get_property(code)->ignorable;
}

// Returns the size of the code point at `text`, or 0 if it isn't UTF-8.
static size_t decode(const char *text, utf8proc_int32_t *code) {
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), code);
    return size > 0 ? (size_t)size : 0;
}

static bool trim(const char *text, const char **start, const char **end) {
    *start = NULL;
    while (*text) {
        utf8proc_int32_t code = 0;
        size_t size = decode(text, &code);
        if (size == 0) {
            return false;
        }
        if (!is_space(code)) {
            *start = *start ? *start : text;
            *end = text + size;
        }
        text += size;
    }
    return *start != NULL;
}

char *text_trimmed(const char *text) {
    const char *start = NULL;
    const char *end = NULL;
    size_t size = trim(text, &start, &end) ? (size_t)(end - start) : 0;
    char *copy = allocate(size + 1, 1);
    text_copy(copy, size + 1, size ? start : "");
    return copy;
}

// Accents without a letter, and the signs that fonts draw as nothing.
static bool is_blank(utf8proc_int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
    return is_mark || category == UTF8PROC_CATEGORY_CF || code == 0x2800 || code == 0xFFFC ||
           code == 0x1D159 || !is_visible(code);
}

bool text_looks_blank(const char *text) {
    utf8proc_int32_t code = ' ';
    while (*text && is_blank(code)) {
        text += decode(text, &code);
    }
    return is_blank(code);
}

size_t text_length(const char *text) {
    size_t length = 0;
    for (; *text; text++) {
        length += (*text & 0xC0) != 0x80;
    }
    return length;
}

bool text_clean(const char *text, size_t max_length, char *out) {
    const char *start = NULL;
    const char *end = NULL;
    if (!trim(text, &start, &end)) {
        return false;
    }
    size_t length = 0;
    bool visible = false;
    for (const char *next = start; next < end; length++) {
        utf8proc_int32_t code = 0;
        next += decode(next, &code);
        if (is_control(code) || length == max_length) {
            return false;
        }
        visible = visible || is_visible(code);
    }
    if (visible) {
        memcpy(out, start, (size_t)(end - start));
        out[end - start] = '\0';
    }
    return visible;
}

void text_copy(char *out, size_t capacity, const char *text) {
    size_t size = strnlen(text, capacity - 1);
    while (size > 0 && (text[size] & 0xC0) == 0x80) {
        size--;
    }
    memcpy(out, text, size);
    out[size] = '\0';
}

bool text_equal(const char *left, const char *right) {
    return left && right && strcmp(left, right) == 0;
}

int text_index(const char *const *list, const char *text) {
    for (int i = 0; list[i]; i++) {
        if (text_equal(list[i], text)) {
            return i;
        }
    }
    return -1;
}
