#include "words/list/encoding.h"

#include <assert.h>
#include <iconv.h>
#include <stdlib.h>
#include <utf8proc.h>

#include "base/limits.h"
#include "base/memory.h"
#include "words/list/marks.h"

typedef utf8proc_int32_t Code;

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "CODES names this machine's order");
static const char CODES[] = "UCS-4LE";

enum {
    DOS_END_OF_FILE = 0x1A,
    FULLWIDTH_ZERO = 0xFF10,
};

#define STARTS_WITH(mark) (size >= sizeof(mark) - 1 && memcmp(bytes, mark, sizeof(mark) - 1) == 0)

static const char *encoding_of_mark(const char *bytes, size_t size) {
    return STARTS_WITH("\xFF\xFE\0\0")   ? "UTF-32LE"
           : STARTS_WITH("\0\0\xFE\xFF") ? "UTF-32BE"
           : STARTS_WITH("\xFF\xFE")     ? "UTF-16LE"
           : STARTS_WITH("\xFE\xFF")     ? "UTF-16BE"
                                         : "UTF-8";
}

// Names the files that people pick by mistake, so that the message can give the remedy.
static Cause kind_of_file(const char *bytes, size_t size) {
    if (STARTS_WITH("PK\3\4") || STARTS_WITH("\xD0\xCF\x11\xE0")) {
        // Word processors and spreadsheets use the same containers.
        bool is_writing = memmem(bytes, size, "word/", 5) || memmem(bytes, size, "MSWordDoc", 9) ||
                          memmem(bytes, size, "opendocument.text", 17);
        return is_writing ? CAUSE_DOCUMENT : CAUSE_WORKBOOK;
    }
    bool is_heic = size > 11 && memcmp(bytes + 4, "ftyphei", 7) == 0;
    bool is_photo = STARTS_WITH("\xFF\xD8\xFF") || STARTS_WITH("\x89PNG") || is_heic;
    return is_photo ? CAUSE_PHOTO : STARTS_WITH("%PDF-") ? CAUSE_PDF : CAUSE_NONE;
}

static const char *const MARKUP[] = {
    "<?", "<!", "<html", "<table", "<svg", "{\\rtf", "{\"", "{\n", "[\"", "[{", "[\n", NULL,
};

// iconv would read a slash as the start of an option, and no name as the locale's encoding.
bool encoding_is_known(const char *name) {
    iconv_t converter = iconv_open(CODES, name);
    return (intptr_t)converter != -1 && iconv_close(converter) == 0 && name[0] &&
           !strchr(name, '/');
}

// Converts as much as is valid, and returns whether that is all.
static bool convert(const char *bytes, size_t size, const char *encoding, Code *codes,
                    size_t *count) {
    char *in = (char *)bytes;
    char *out = (char *)codes;
    size_t space = size * sizeof(Code);
    iconv_t converter = iconv_open(CODES, encoding);
    bool is_whole = iconv(converter, &in, &size, &out, &space) != (size_t)-1;
    // Some converters hold the last letter back, in case an accent follows.
    iconv(converter, NULL, NULL, &out, &space);
    iconv_close(converter);
    *count = (size_t)(out - (char *)codes) / sizeof(Code);
    return is_whole;
}

// Soft hyphens, zero-width spaces and direction marks. Joiners stay: emoji and scripts need them.
static bool is_invisible(Code code) {
    return code == 0xAD || code == 0x200B || code == 0x200E || code == 0x200F ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) ||
           code == 0xFEFF;
}

// The usual form of a line end, a space or a digit; or 0 for what no text has.
static Code plain_form(Code code) {
    if ((code >= '\n' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029) {
        return '\n';
    }
    if (code >= FULLWIDTH_ZERO && code <= FULLWIDTH_ZERO + 9) {
        return '0' + code - FULLWIDTH_ZERO;
    }
    utf8proc_category_t category = utf8proc_category(code);
    bool is_control = category == UTF8PROC_CATEGORY_CC && code != '\t';
    if (is_control || !utf8proc_codepoint_valid(code)) {
        return 0;
    }
    return category == UTF8PROC_CATEGORY_ZS ? ' ' : code;
}

// Tidies the codes in place, up to the first that no text has. Returns whether there was none.
static bool tidy(Code *codes, size_t *count) {
    size_t end = *count;
    while (end > 0 && (codes[end - 1] == 0 || codes[end - 1] == DOS_END_OF_FILE)) {
        end--;
    }
    *count = 0;
    for (size_t i = 0; i < end; i++) {
        Code code = plain_form(codes[i]);
        if (code == 0) {
            return false;
        }
        if (!is_invisible(code) && !(codes[i] == '\r' && codes[i + 1] == '\n')) {
            codes[(*count)++] = code;
        }
    }
    return true;
}

static int count_lines(const char *text) {
    int lines = 1;
    for (; *text; text++) {
        lines += *text == '\n';
    }
    return lines;
}

char *decode_file(const char *bytes, size_t size, const char *encoding, Note *problem) {
    Cause kind = kind_of_file(bytes, size);
    if (kind || size > MAX_TERM_LIST_BYTES) {
        *problem = note_of(kind ? kind : CAUSE_TOO_BIG, 1, "");
        return NULL;
    }
    Code *codes = allocate(size + 1, sizeof(Code));
    size_t count = 0;
    encoding = encoding ? encoding : encoding_of_mark(bytes, size);
    bool is_valid = convert(bytes, size, encoding, codes, &count);
    bool is_text = tidy(codes, &count);
    // The UTF-8 takes the codes' place.
    utf8proc_reencode(codes, (utf8proc_ssize_t)count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    char *text = (char *)codes;
    if (match_any(text, MARKUP)) {
        *problem = note_of(CAUSE_DOCUMENT, 1, "");
    } else if (!is_text || !is_valid) {
        *problem = note_of(is_valid ? CAUSE_NOT_TEXT : CAUSE_ENCODING, count_lines(text), "");
    } else if (strlen(text) > MAX_LIST_TEXT_BYTES) {
        *problem = note_of(CAUSE_TOO_BIG, 1, "");
    } else {
        return text;
    }
    free(text);
    return NULL;
}
