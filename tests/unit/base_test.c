// Writing JSON, reading stored ink and base64, and the server's English.
#include <stdlib.h>

#include "base/base64.h"
#include "base/refusal.h"
#include "games/ink_text.h"
#include "support/check.h"

TEST(json_is_written_as_jansson_writes_it) {
    json_t *value =
        parse_json("{'a':[],'b':{},'c':[0,-1,10,9223372036854775807,1.5,true,false,null],"
                   "'d':-9223372036854775808,'e\\n':{'f':[['ä猫😀/'],'']}}");
    char ascii[128];
    for (size_t i = 0; i < sizeof ascii; i++) {
        ascii[i] = (char)i;
    }
    put_json(value, "ascii", json_stringn(ascii, sizeof ascii));
    Buffer text = {0};
    buffer_append_json(&text, value);
    char *expected = json_dumps(value, JSON_COMPACT);
    assert_string_equal(text.data, expected);
    free(expected);
    buffer_free(&text);
    json_decref(value);
}

TEST(stored_ink_is_read_back_and_damage_is_noticed) {
    static const char STORED[] =
        "{\"type\":\"ink\",\"seat\":1,\"prompt\":2,\"stroke\":0,\"from\":0,\"color\":3,"
        "\"width\":1,\"points\":[0,300,4000,3000]},"
        "{\"type\":\"ink\",\"seat\":1,\"prompt\":2,\"stroke\":1,\"from\":0,\"color\":0,"
        "\"width\":0,\"tool\":\"undo\",\"points\":[]}";
    InkLog log = {0};
    assert_true(ink_log_read(&log, STORED) && json_text_is_closed(STORED));
    Buffer text = {0};
    int next = ink_log_write(&log, 0, &text);
    buffer_append_text(&text, ",");
    assert_int_equal(ink_log_write(&log, next, &text), log.count);
    assert_string_equal(text.data, STORED);

    buffer_truncate(&text, text.size - 1);
    assert_false(ink_log_read(&log, text.data) || json_text_is_closed(text.data));
    ink_log_free(&log);
    buffer_free(&text);
}

TEST(base64_needs_its_padding_and_may_have_line_breaks) {
    Buffer bytes = {0};
    assert_true(base64_decode("Y2F0\r\nZG8= ", &bytes) && base64_decode("", &bytes));
    assert_string_equal(bytes.data, "catdo");
    assert_false(base64_decode("ZG8", &bytes));
    assert_false(base64_decode("ZG-=", &bytes));
    buffer_free(&bytes);
}

TEST(a_refusal_has_the_english_text_of_the_page) {
    json_t *details = parse_json("{'word':'{cat}'}");
    json_t *error = refusal_json_with(REFUSED_FORBIDDEN_WORD, details);
    assert_string_equal(json_string_value(json_object_get(error, "message")),
                        "“{cat}” gives the term away. Say it another way.");
    assert_string_equal(json_string_value(json_object_get(error, "word")), "{cat}");
    json_decref(error);
    json_decref(details);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_is_written_as_jansson_writes_it),
        cmocka_unit_test(stored_ink_is_read_back_and_damage_is_noticed),
        cmocka_unit_test(base64_needs_its_padding_and_may_have_line_breaks),
        cmocka_unit_test(a_refusal_has_the_english_text_of_the_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
