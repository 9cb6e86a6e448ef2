#include "words/list/formats.h"

#include <string.h>

#include "base/memory.h"

typedef struct {
    size_t offset;
    const char *signature;
    size_t size;
    Cause cause;
} Format;

#define FORMAT(offset, signature, cause)                                                           \
    { offset, signature, sizeof(signature) - 1, cause }

static const Format FORMATS[] = {
    FORMAT(0, "PK\3\4", CAUSE_WORKBOOK),    FORMAT(0, "\xD0\xCF\x11\xE0", CAUSE_WORKBOOK),
    FORMAT(0, "%PDF-", CAUSE_PDF),          FORMAT(0, "{\\rtf", CAUSE_DOCUMENT),
    FORMAT(0, "<?xml", CAUSE_DOCUMENT),     FORMAT(0, "<!DOCTYPE", CAUSE_DOCUMENT),
    FORMAT(0, "<!doctype", CAUSE_DOCUMENT), FORMAT(0, "<html", CAUSE_DOCUMENT),
    FORMAT(0, "<table", CAUSE_DOCUMENT),    FORMAT(0, "{\"", CAUSE_DOCUMENT),
    FORMAT(0, "{\n", CAUSE_DOCUMENT),       FORMAT(0, "[\"", CAUSE_DOCUMENT),
    FORMAT(0, "[{", CAUSE_DOCUMENT),        FORMAT(0, "[\n", CAUSE_DOCUMENT),
    FORMAT(0, "\xFF\xD8\xFF", CAUSE_PHOTO), FORMAT(0, "\x89PNG", CAUSE_PHOTO),
    FORMAT(0, "GIF87a", CAUSE_PHOTO),       FORMAT(0, "GIF89a", CAUSE_PHOTO),
    FORMAT(0, "II*\0", CAUSE_PHOTO),        FORMAT(0, "MM\0*", CAUSE_PHOTO),
    FORMAT(0, "<svg", CAUSE_PHOTO),         FORMAT(4, "ftyphei", CAUSE_PHOTO),
    FORMAT(4, "ftypmif", CAUSE_PHOTO),      FORMAT(4, "ftypavif", CAUSE_PHOTO),
    FORMAT(8, "WEBPVP8", CAUSE_PHOTO),
};

static bool has_at(const char *bytes, size_t size, size_t offset, const char *mark,
                   size_t mark_size) {
    return offset + mark_size <= size && memcmp(bytes + offset, mark, mark_size) == 0;
}

// Workbooks and written documents come in the same containers, and differ in their members' names.
static bool holds_writing(const char *bytes, size_t size) {
    static const Format MEMBERS[] = {
        FORMAT(0, "word/", CAUSE_DOCUMENT),
        FORMAT(0, "opendocument.text", CAUSE_DOCUMENT),
        FORMAT(0, "W\0o\0r\0d\0D\0o\0c", CAUSE_DOCUMENT),
    };
    for (size_t member = 0; member < COUNT_OF(MEMBERS); member++) {
        const Format *name = &MEMBERS[member];
        for (size_t i = 0; i < size; i++) {
            if (bytes[i] == name->signature[0] &&
                has_at(bytes, size, i, name->signature, name->size)) {
                return true;
            }
        }
    }
    return false;
}

bool is_other_format(const char *bytes, size_t size, Cause *cause) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const Format *format = &FORMATS[i];
        if (has_at(bytes, size, format->offset, format->signature, format->size)) {
            bool is_writing = format->cause == CAUSE_WORKBOOK && holds_writing(bytes, size);
            *cause = is_writing ? CAUSE_DOCUMENT : format->cause;
            return true;
        }
    }
    return false;
}
