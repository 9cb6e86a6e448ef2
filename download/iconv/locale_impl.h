// Stands in for musl's own header, through which its iconv reads and writes UTF-8.
#pragma once

#include <utf8proc.h>

static int no_locale;
#define locale_t int
#define CURRENT_LOCALE no_locale
#define UTF8_LOCALE 0

// On Windows it would have only 16 bits.
#define wchar_t utf8proc_int32_t

static inline size_t read_utf8(wchar_t *code, const char *bytes, size_t size) {
    utf8proc_ssize_t used =
        utf8proc_iterate((const utf8proc_uint8_t *)bytes, (utf8proc_ssize_t)size, code);
    return used < 0 ? (size_t)-1 : (size_t)used;
}

#define mbrtowc(code, bytes, size, state) read_utf8(code, bytes, size)
#define wctomb(bytes, code) utf8proc_encode_char(code, (utf8proc_uint8_t *)(bytes))
