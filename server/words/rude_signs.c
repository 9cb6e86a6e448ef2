#include "words/rude_signs.h"

#include <string.h>
#include <utf8proc.h>

#include "base/limits.h"

enum {
    LONGEST_CODE_BYTES = 4
};

typedef struct {
    char text[TEXT_BYTES(MAX_CLUE_LENGTH)];
} Outline;

// Spaces, skin tones and the like change no picture.
static bool is_filler(utf8proc_int32_t code) {
    const utf8proc_property_t *property = utf8proc_get_property(code);
    return property->ignorable || property->category == UTF8PROC_CATEGORY_ZS ||
           property->category == UTF8PROC_CATEGORY_SK;
}

// The text in small letters, without fillers, and with each run of a sign cut to one.
static Outline outline_of(const char *text) {
    Outline outline = {""};
    size_t size = 0;
    for (utf8proc_int32_t last = 0, code = 0; size + LONGEST_CODE_BYTES < sizeof outline.text;) {
        utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
        if (used < 1 || code == 0) {
            break;
        }
        text += used;
        if (code != last && !is_filler(code)) {
            size += (size_t)utf8proc_encode_char(utf8proc_tolower(code),
                                                 (utf8proc_uint8_t *)outline.text + size);
            last = code;
        }
    }
    return outline;
}

bool has_rude_signs(const Filter *filter, const char *text) {
    Outline outline = outline_of(text);
    FilterWalk walk = {.filter = filter, .list = FILTER_SIGNS};
    for (const char *signs = filter_next(&walk); signs; signs = filter_next(&walk)) {
        if (strstr(outline.text, signs)) {
            return true;
        }
    }
    return false;
}
