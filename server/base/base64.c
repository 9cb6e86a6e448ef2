#include "base/base64.h"

#include <sodium/utils.h>

bool base64_decode(const char *text, Buffer *bytes) {
    size_t start = bytes->size;
    size_t text_size = strlen(text);
    size_t size = 0;
    unsigned char *out = (unsigned char *)buffer_extend(bytes, text_size);
    int failed = sodium_base642bin(out, text_size, text, text_size, " \t\r\n", &size, NULL,
                                   sodium_base64_VARIANT_ORIGINAL);
    buffer_truncate(bytes, start + size);
    return !failed;
}
