// The quick readers and writers give what the libraries do.
#include <sodium/utils.h>
#include <stdlib.h>

#include "base/base64.h"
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
        cmocka_unit_test(ink_is_scanned_as_it_is_parsed),
        cmocka_unit_test(the_scanner_takes_a_full_batch_and_no_more),
        cmocka_unit_test(base64_is_read_as_libsodium_reads_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
