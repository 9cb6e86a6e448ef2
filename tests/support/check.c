#include "support/check.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

json_t *parse_json_list(const char *format, va_list arguments) {
    char text[8192];
    vsnprintf(text, sizeof text, format, arguments);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!value) {
        fail_msg("not JSON: %s", text);
    }
    return value;
}

json_t *parse_json(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *value = parse_json_list(format, arguments);
    va_end(arguments);
    return value;
}

void check_json(const json_t *actual, const char *expected, const char *file, int line) {
    json_t *wanted = parse_json("%s", expected);
    bool equal = json_equal(actual, wanted);
    json_decref(wanted);
    if (!equal) {
        char *text = json_dumps(actual, JSON_ENCODE_ANY | JSON_COMPACT);
        print_error("expected %s, got %s\n", expected, text ? text : "nothing");
        free(text);
        _fail(file, line);
    }
}
