// cmocka, with the headers that it needs before it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <jansson.h>

// Declares a test that has no use for cmocka's state.
#define TEST(name) static void name(void **cmocka_state __attribute__((unused)))

// Fails unless `actual` equals the JSON text, in which ' stands for ".
#define assert_json(actual, expected) check_json((actual), (expected), __FILE__, __LINE__)
void check_json(const json_t *actual, const char *expected, const char *file, int line);

// Parses printf-style JSON text, in which ' stands for ".
json_t *parse_json(const char *format, ...) __attribute__((format(printf, 1, 2)));
json_t *parse_json_list(const char *format, va_list arguments);
