#include "words/list/decode.h"

#include <string.h>
#include <utf8proc.h>

#include "base/limits.h"
#include "base/memory.h"
#include "words/list/formats.h"
#include "words/list/notes.h"

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    FULLWIDTH_ZERO = 0xFF10,
    DOS_END_OF_FILE = 0x1A,
    SNIFFED_BYTES = 4096,
};

// Bytes 0x80 to 0x9F, where Windows-1252 differs from Unicode.
static const utf8proc_int32_t WINDOWS_1252[] = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
};

// Units of one byte are UTF-8 or Windows-1252; of two, UTF-16; of four, UTF-32.
typedef struct {
    size_t unit_bytes;
    bool big_endian;
} Encoding;

typedef struct {
    Buffer *text;
    int line;
    // The last code point, which waits for an accent that may follow it.
    utf8proc_int32_t pending;
    bool after_return;
    bool after_padding;
    bool failed;
} Decoder;

static void flush(Decoder *decoder) {
    utf8proc_uint8_t bytes[4];
    if (decoder->pending) {
        buffer_append(decoder->text, bytes, (size_t)utf8proc_encode_char(decoder->pending, bytes));
    }
}

static void write_code(Decoder *decoder, utf8proc_int32_t code) {
    utf8proc_int32_t pair[] = {decoder->pending, code};
    if (code >= 0x300 &&
        utf8proc_normalize_utf32(pair, 2, UTF8PROC_COMPOSE | UTF8PROC_STABLE) == 1) {
        decoder->pending = pair[0];
        return;
    }
    flush(decoder);
    decoder->pending = code;
}

static bool ends_line(utf8proc_int32_t code) {
    return (code >= '\n' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

// Soft hyphens, zero-width spaces and direction marks. Joiners stay: emoji and scripts need them.
static bool is_invisible(utf8proc_int32_t code) {
    return code == 0xAD || code == 0x200B || code == 0x200E || code == 0x200F ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) ||
           code == BYTE_ORDER_MARK;
}

static utf8proc_int32_t plain_code(utf8proc_int32_t code) {
    if (code >= FULLWIDTH_ZERO && code <= FULLWIDTH_ZERO + 9) {
        return '0' + code - FULLWIDTH_ZERO;
    }
    return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ? ' ' : code;
}

static void take_code(Decoder *decoder, utf8proc_int32_t code) {
    bool continues_line_end = code == '\n' && decoder->after_return;
    decoder->after_return = code == '\r';
    if (decoder->failed || continues_line_end || is_invisible(code)) {
        return;
    }
    if (code == 0 || code == DOS_END_OF_FILE) {
        decoder->after_padding = true;
    } else if (ends_line(code)) {
        decoder->line++;
        write_code(decoder, '\n');
    } else if (decoder->after_padding || !utf8proc_codepoint_valid(code) ||
               (utf8proc_category(code) == UTF8PROC_CATEGORY_CC && code != '\t')) {
        decoder->failed = true;
    } else {
        write_code(decoder, plain_code(code));
    }
}

static bool is_utf8(const uint8_t *next, const uint8_t *end) {
    while (next < end) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t size = utf8proc_iterate(next, end - next, &code);
        if (size < 1) {
            return false;
        }
        next += size;
    }
    return true;
}

// Each line has its own encoding, because lists get pasted together.
static void decode_line(Decoder *decoder, const uint8_t *next, const uint8_t *end) {
    bool utf8 = is_utf8(next, end);
    while (next < end) {
        utf8proc_int32_t code = *next >= 0x80 && *next < 0xA0 ? WINDOWS_1252[*next - 0x80] : *next;
        next += utf8 ? utf8proc_iterate(next, end - next, &code) : 1;
        take_code(decoder, code);
    }
}

static void decode_narrow(Decoder *decoder, const uint8_t *bytes, size_t size) {
    size_t start = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (size_t i = start; i < size; i++) {
        if (bytes[i] == '\n' || bytes[i] == '\r' || i == size - 1) {
            decode_line(decoder, bytes + start, bytes + i + 1);
            start = i + 1;
        }
    }
}

static uint32_t read_unit(const uint8_t *bytes, Encoding encoding) {
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding.unit_bytes; i++) {
        unit = unit << 8 | bytes[encoding.big_endian ? i : encoding.unit_bytes - 1 - i];
    }
    return unit;
}

static void decode_wide(Decoder *decoder, const uint8_t *bytes, size_t size, Encoding encoding) {
    size_t step = encoding.unit_bytes;
    for (size_t i = 0; i + step <= size; i += step) {
        uint32_t code = read_unit(bytes + i, encoding);
        uint32_t low = i + 2 * step <= size ? read_unit(bytes + i + step, encoding) : 0;
        if (code >> 10 == 0xD800 >> 10 && low >> 10 == 0xDC00 >> 10) {
            code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
            i += step;
        }
        decoder->failed = decoder->failed || code > 0x10FFFF;
        take_code(decoder, (utf8proc_int32_t)(code & 0x1FFFFF));
    }
    decoder->failed = decoder->failed || size % step != 0;
}

// Without a byte order mark, wide text shows in that most of its units are small.
static bool is_written_in(const uint8_t *bytes, size_t size, Encoding encoding) {
    size_t units = (size < SNIFFED_BYTES ? size : SNIFFED_BYTES) / encoding.unit_bytes;
    size_t small = 0;
    for (size_t i = 0; i < units; i++) {
        uint32_t unit = read_unit(bytes + i * encoding.unit_bytes, encoding);
        small += unit > 0 && unit < 0x100;
    }
    return units > 0 && (read_unit(bytes, encoding) == BYTE_ORDER_MARK || 2 * small > units);
}

static void decode(Decoder *decoder, const uint8_t *bytes, size_t size) {
    static const Encoding WIDE[] = {{4, false}, {4, true}, {2, false}, {2, true}};
    for (size_t i = 0; i < COUNT_OF(WIDE); i++) {
        if (is_written_in(bytes, size, WIDE[i])) {
            decode_wide(decoder, bytes, size, WIDE[i]);
            return;
        }
    }
    decode_narrow(decoder, bytes, size);
}

json_t *list_decode(const char *bytes, size_t size, Buffer *text) {
    Cause cause = CAUSE_TOO_BIG;
    if (is_other_format(bytes, size, &cause) || size > MAX_TERM_LIST_BYTES) {
        return note_new(cause, 1, "");
    }
    Decoder decoder = {.text = text, .line = 1};
    buffer_append(text, "", 0);
    decode(&decoder, (const uint8_t *)bytes, size);
    flush(&decoder);
    if (decoder.failed) {
        return note_new(CAUSE_NOT_TEXT, decoder.line, "");
    }
    return is_other_format(text->data, text->size, &cause) ? note_new(cause, 1, "") : NULL;
}

bool looks_garbled(const char *text) {
    // UTF-8 that was read as Windows-1252, and what no encoding could read.
    static const char *const ANYWHERE[] = {"Ã¤", "Ã¶", "Ã¼", "ÃŸ", "Ã„", "Ã–",
                                           "Ãœ", "Ã©", "Ã±", "â€", "�"};
    // The umlauts of old Mac and DOS files, read as Windows-1252.
    static const char *const IN_A_WORD[] = {"Š", "š", "Ÿ", "§", "„", "”"};
    for (size_t i = 0; i < COUNT_OF(ANYWHERE); i++) {
        if (strstr(text, ANYWHERE[i])) {
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(IN_A_WORD); i++) {
        const char *sign = strstr(text, IN_A_WORD[i]);
        if (sign && sign > text && sign[-1] != ' ' && sign[strlen(IN_A_WORD[i])] >= 'a') {
            return true;
        }
    }
    return false;
}
