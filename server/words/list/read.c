#include <string.h>

#include "base/buffer.h"
#include "base/limits.h"
#include "base/text.h"
#include "words/term_list.h"

TermReading term_list_read(const char *bytes, size_t size) {
    TermReading reading = {.warnings = json_array()};
    Buffer text = {0};
    buffer_append(&text, bytes, size);
    for (char *rest = text.data; rest && reading.list.count < MAX_LISTED_TERMS;) {
        char term[TEXT_BYTES(MAX_TERM_LENGTH)];
        if (text_clean(strsep(&rest, "\r\n"), MAX_TERM_LENGTH, term)) {
            term_list_add(&reading.list, (Term){.text = term, .mode = MODE_NONE});
        }
    }
    buffer_free(&text);
    return reading;
}
