#include "words/disguise.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "words/look_alike.h"

enum {
    LONGEST_CODE_BYTES = 4,
};

static const char SIGNS[] = "013456789@$!|+";
static const char *const SIGN_LETTERS[READING_COUNT] = {
    [READING_SIGNS] = "OIEASGTBGASIIT",
    [READING_OTHER_SIGNS] = "OLEASBTBGASILT",
};

static int plain_letter(const char *at, Reading reading) {
    const char *sign = strchr(SIGNS, *at);
    bool closes_sentence = *at == '!' && !isalnum((unsigned char)at[1]);
    if (sign && reading != READING_LETTERS && !closes_sentence) {
        return SIGN_LETTERS[reading][sign - SIGNS];
    }
    int letter = tolower((unsigned char)*at);
    return letter == 'v' && reading == READING_OTHER_SIGNS ? 'u' : letter;
}

static bool starts_inner_word(const char *text, const char *at) {
    return at - text >= 2 && isalpha((unsigned char)at[-2]) && islower((unsigned char)at[-1]) &&
           isupper((unsigned char)at[0]) && islower((unsigned char)at[1]);
}

Unmasked disguise_undo(const char *text, Reading reading) {
    Unmasked result = {""};
    size_t size = 0;
    for (const char *at = text; *at && size + 1 + LONGEST_CODE_BYTES < sizeof result.text;) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &code);
        if (used < 1 || (reading != READING_LETTERS && starts_inner_word(text, at))) {
            result.text[size++] = ' ';
        }
        if (used >= 1) {
            code = used == 1 ? plain_letter(at, reading) : look_alike_letter(code);
            size += (size_t)utf8proc_encode_char(code, (utf8proc_uint8_t *)result.text + size);
        }
        at += used < 1 ? 1 : used;
    }
    return result;
}

bool disguise_is_number(const char *start, const char *end) {
    while (start < end && isupper((unsigned char)*start)) {
        start++;
    }
    return start == end;
}
