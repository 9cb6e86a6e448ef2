// The quick readers and writers give what the libraries do.
#include <sodium/utils.h>
#include <stdlib.h>

#include "base/base64.h"
#include "base/json_stream.h"
#include "base/json_writer.h"
#include "base/memory.h"
#include "games/ink_text.h"
#include "support/check.h"

enum {
    MUTATIONS = 3000
};

static void assert_written_alike(const Buffer *text, const json_t *value) {
    char *expected = json_dumps(value, JSON_COMPACT);
    assert_string_equal(text->data, expected);
    free(expected);
}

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
    assert_written_alike(&text, value);
    buffer_free(&text);
    json_decref(value);
}

TEST(a_stream_has_its_commas_whatever_its_texts_end_in) {
    json_t *fields = parse_json("{'a':[],'b':'{'}");
    Buffer text = {0};
    stream_open_object(&text, NULL);
    stream_fields(&text, fields);
    stream_open_array(&text, "items");
    stream_text(&text, NULL, "\"ä\n[");
    stream_int(&text, NULL, -MAX_SAFE_INTEGER);
    stream_open_object(&text, NULL);
    stream_close_object(&text);
    stream_index(&text, NULL, NONE);
    stream_index(&text, NULL, 0);
    stream_close_array(&text);
    stream_bool(&text, "done", true);
    stream_close_object(&text);
    json_t *expected =
        parse_json("{'a':[],'b':'{','items':['\\'ä\\n[',-9007199254740991,{},null,0],'done':true}");
    assert_written_alike(&text, expected);
    json_decref(expected);
    json_decref(fields);
    buffer_free(&text);
}

static void assert_merged_alike(json_t *shared, json_t *changes) {
    WrittenJson *written = written_json_new(shared);
    Buffer text = {0};
    buffer_append_text(&text, "{");
    written_json_append_with(written, changes, &text);
    buffer_append_text(&text, "}");
    json_t *merged = json_loads(text.data, JSON_REJECT_DUPLICATES, NULL);
    json_t *expected = json_copy(shared);
    json_object_update(expected, changes);
    assert_true(json_equal(merged, expected));
    json_decref(expected);
    json_decref(merged);
    buffer_free(&text);
    written_json_free(written);
    json_decref(changes);
    json_decref(shared);
}

TEST(shared_parts_are_copied_and_others_written) {
    json_t *shared = json_object();
    json_t *all = put_array(shared, "all");
    json_t *own = json_object();
    json_t *items = put_array(own, "items");
    // More than the writer has places for.
    for (int i = 0; i < 3000; i++) {
        json_t *item = append_object(all);
        put_int(item, "index", i);
        json_array_append_new(items, i % 7 ? json_incref(item) : json_pack("{si}", "secret", i));
    }
    assert_merged_alike(shared, own);
}

TEST(a_changed_field_replaces_the_shared_one) {
    const char *objects[] = {"{}", "{'a':1}", "{'b':[2]}", "{'a':null,'b':{},'c':'x'}"};
    for (size_t shared = 0; shared < COUNT_OF(objects); shared++) {
        for (size_t own = 0; own < COUNT_OF(objects); own++) {
            assert_merged_alike(parse_json("%s", objects[shared]), parse_json("%s", objects[own]));
        }
    }
}

// Changes, adds or drops a few bytes.
static Buffer mutated(const char *original, const char *letters, Random *random) {
    Buffer text = {0};
    int odds = 2 * (int)strlen(original);
    buffer_append_text(&text, "");
    for (const char *next = original; *next; next++) {
        int roll = random_below(random, odds);
        if (roll < 2) {
            buffer_append(&text, &letters[random_below(random, (int)strlen(letters))], 1);
        }
        if (roll == 0 || roll > 2) {
            buffer_append(&text, next, 1);
        }
    }
    return text;
}

// Returns whether the scanner took it.
static bool assert_scanned_alike(const char *text) {
    InkBatch quick;
    // Without its NUL, so that the sanitizer sees any read past the end.
    char *bytes = duplicate(text, strlen(text));
    bool is_scanned = ink_batch_scan(bytes, strlen(text), &quick);
    free(bytes);
    if (is_scanned) {
        InkBatch parsed;
        json_t *message = json_loads(text, 0, NULL);
        assert_true(ink_batch_read(message, &parsed));
        assert_memory_equal(&quick, &parsed,
                            offsetof(InkBatch, coordinates) + sizeof(int) * 2 * parsed.point_count);
        json_decref(message);
    }
    return is_scanned;
}

TEST(ink_is_scanned_as_it_is_parsed) {
    // As the page sends them, and as they are stored.
    static const char *const MESSAGES[] = {
        "{\"type\":\"ink\",\"seat\":1,\"prompt\":20,\"stroke\":0,\"color\":31,\"width\":15,"
        "\"points\":[0,300,4000,3000],\"from\":1000000000}",
        "{\"type\":\"ink\",\"seat\":1,\"prompt\":2,\"stroke\":3,\"tool\":\"undo\",\"color\":1,"
        "\"width\":0,\"points\":[],\"from\":0}",
        "{\"type\":\"ink\",\"seat\":0,\"prompt\":2,\"stroke\":3,\"from\":0,\"color\":0,\"width\":0,"
        "\"tool\":\"pose\",\"points\":[1,2,3,4]}",
    };
    Random random = random_from_number(1);
    int changed_and_scanned = 0;
    for (int i = 0; i < MUTATIONS; i++) {
        const char *message = MESSAGES[i % COUNT_OF(MESSAGES)];
        Buffer text = mutated(message, "00123459,-.e \"[]}", &random);
        changed_and_scanned += assert_scanned_alike(text.data) && strcmp(text.data, message) != 0;
        assert_true(assert_scanned_alike(message));
        buffer_free(&text);
    }
    assert_true(changed_and_scanned > 10);
}

TEST(the_scanner_takes_a_full_batch_and_no_more) {
    for (int count = MAX_INK_BATCH_POINTS; count <= MAX_INK_BATCH_POINTS + 1; count++) {
        Buffer text = {0};
        buffer_append_text(&text, "{\"type\":\"ink\",\"seat\":0,\"prompt\":0,\"stroke\":0,"
                                  "\"color\":0,\"width\":0,\"points\":[1,2");
        for (int i = 1; i < count; i++) {
            buffer_append_text(&text, ",3,4");
        }
        buffer_append_text(&text, "]}");
        assert_int_equal(assert_scanned_alike(text.data), count == MAX_INK_BATCH_POINTS);
        buffer_free(&text);
    }
}

TEST(base64_is_read_as_libsodium_reads_it) {
    static const char *const TEXTS[] = {"Y2F0+/9z", "Y2F0\r\nZG8=", "Y2F0ZA== ", "=", " "};
    Random random = random_from_number(1);
    for (int i = 0; i < MUTATIONS; i++) {
        Buffer text = mutated(TEXTS[i % COUNT_OF(TEXTS)], "AQg0=== \n-", &random);
        uint8_t expected[32];
        size_t size = 0;
        bool is_valid =
            sodium_base642bin(expected, sizeof expected, text.data, text.size, " \t\r\n", &size,
                              NULL, sodium_base64_VARIANT_ORIGINAL) == 0;
        Buffer bytes = {0};
        assert_int_equal(base64_decode(text.data, &bytes), is_valid);
        assert_true(!is_valid || (bytes.size == size && memcmp(bytes.data, expected, size) == 0));
        buffer_free(&bytes);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(json_is_written_as_jansson_writes_it),
        cmocka_unit_test(a_stream_has_its_commas_whatever_its_texts_end_in),
        cmocka_unit_test(shared_parts_are_copied_and_others_written),
        cmocka_unit_test(a_changed_field_replaces_the_shared_one),
        cmocka_unit_test(ink_is_scanned_as_it_is_parsed),
        cmocka_unit_test(the_scanner_takes_a_full_batch_and_no_more),
        cmocka_unit_test(base64_is_read_as_libsodium_reads_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
