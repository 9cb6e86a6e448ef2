// Encodings, files that are no lists, limits, and a list's JSON.
#include <string.h>

#include "base/buffer.h"
#include "base/limits.h"
#include "support/check.h"
#include "support/term_lists.h"
#include "words/term_list.h"

#define PLAIN "Öl + Fuß"

TEST(a_byte_order_mark_names_the_encoding) {
    assert_list("\357\273\277Öl\nFuß", PLAIN);
    assert_list("O\u0308l\nFuß", PLAIN);
    assert_list("\377\376\326\0l\0\n\0F\0u\0\337\0", PLAIN);
    assert_list("\376\377\0\326\0l\0\n\0F\0u\0\337", PLAIN);
    assert_list("\377\376\0\0\326\0\0\0l\0\0\0", "Öl");
    assert_list("\377\376\074\330\211\337", "🎉");
}

TEST(any_line_end_and_stray_space_too) {
    assert_list("Öl\r\nFuß\r\n", PLAIN);
    assert_list("Öl\rFuß\r", PLAIN);
    assert_list("Öl\r\r\nFuß\r\n\032", PLAIN);
    assert_list("Öl\u2028Fuß\0\0", PLAIN);
    assert_list("\u00A0Öl\u200B\n\uFEFFFu\u00ADß\u3000", PLAIN);
}

TEST(any_other_encoding_must_be_named) {
    assert_list("cat\nbird\222s nest", "!! encoding@2");
    assert_list("\326\0l\0\n\0F\0u\0\337\0", "!! encoding@1");
    assert_list_with("\326l\nFu\337", PLAIN, .encoding = "windows-1252");
    assert_list_with("\326\0l\0\n\0F\0u\0\337\0", PLAIN, .encoding = "UTF-16LE");
    assert_list_with("ku\376", "kuş", .encoding = "windows-1254");
    assert_list_with("cat\nM\201he", "!! encoding@2", .encoding = "UTF-8");
    assert_list("#sandglass {\"encoding\":\"windows-1251\"}\n\352\356\362", "кот");
    assert_list("#sandglass {\"encoding\":\"klingon\"}\ncat", "!! bad_choices@1");
    assert_list("#sandglass {\"encoding\":\"UTF-8//IGNORE\"}\ncat", "!! bad_choices@1");
}

TEST(other_files_are_named) {
    assert_list("PK\3\4\24\0xl/workbook.xml", "!! workbook@1");
    assert_list("\320\317\021\340\241\261", "!! workbook@1");
    assert_list("PK\3\4\24\0word/document.xml", "!! document@1");
    assert_list("{\\rtf1\\ansi cat}", "!! document@1");
    assert_list("\357\273\277<html><td>cat", "!! document@1");
    assert_list("[\"cat\", \"dog\"]", "!! document@1");
    assert_list("<3\n[cat]", "<3 + [cat]");
    assert_list("%PDF-1.7\n", "!! pdf@1");
    assert_list("\377\330\377\340\0\020JFIF", "!! photo@1");
    assert_list("\211PNG\r\n", "!! photo@1");
    assert_list("\0\0\0\030ftypheic", "!! photo@1");
    assert_list("cat\ndog\1\2", "!! not_text@2");
    assert_list("cat\ndog\0owl and others", "!! not_text@2");
    assert_list("\377\376c\0a", "!! encoding@1");
}

TEST(a_problem_has_its_line_and_leaves_no_terms) {
    assert_list("Title\r\n\r\nterm,points\r\ncat,3\r\ndog,9\r\n", "!! bad_points@5");
    assert_list("cat,draw,9", "!! bad_points@1");
    assert_list("cat,3\ndog,2", "!! bad_points@2");
    assert_list("cat;3\ndog;3,5", "!! bad_points@2");
    assert_list("cat,draw,3\ndog,act,-4", "!! bad_points@2");
    assert_list("term,points\ncat,many", "!! bad_points@2");
    assert_list("term,points\ncat,4294967299", "!! bad_points@2");
    assert_list("term,mode\n\"race\ncar\",draw\ndog,sing", "!! bad_mode@4");
    assert_list("cat,draw,3\ndog,sing,4", "!! bad_mode@2");
    assert_list("dog,act\n\"cat,draw\nowl,act", "!! open_quote@2");
    assert_list("", "!! empty@1");
    assert_list(" \n,,\n", "!! empty@1");
    assert_list("term,mode,points\n", "!! empty@1");
}

TEST(a_message_gives_the_line_the_cause_and_the_remedy) {
    const char *file = "cat,draw,3\ndog,act,9";
    TermReading reading = term_list_read(file, strlen(file), (ListChoices){0});
    json_t *problem = note_json(&reading.problem);
    assert_string_equal(json_string_value(json_object_get(problem, "detail")), "9");
    assert_string_equal(
        json_string_value(json_object_get(problem, "message")),
        "Line 2: “9” doesn't work as points. Write 3, 4, 5 or 6, or leave it empty.");
    json_decref(problem);
    term_reading_free(&reading);
}

static void check_buffer(Buffer *file, const char *expected) {
    check_list(file->data, file->size, (ListChoices){0}, expected, __FILE__, __LINE__);
}

TEST(a_term_is_measured_in_letters) {
    Buffer file = {0};
    for (int i = 0; i < MAX_TERM_LENGTH; i++) {
        buffer_append_text(&file, "ä");
    }
    check_buffer(&file, file.data);
    buffer_append_text(&file, "ä");
    check_buffer(&file, "!! too_long@1");
    buffer_append_text(&file, "\ncat");
    check_buffer(&file, "cat ! too_long@1");
    buffer_free(&file);
}

TEST(ten_thousand_terms_fit_and_no_more) {
    Buffer file = {0};
    for (int i = 0; i < MAX_LISTED_TERMS; i++) {
        buffer_format(&file, "term %d;draw;4\n", i);
    }
    buffer_append_text(&file, "term 1\n");
    TermReading reading = term_list_read(file.data, file.size, (ListChoices){0});
    assert_int_equal(reading.list.count, MAX_LISTED_TERMS);
    assert_string_equal(reading.list.terms[MAX_LISTED_TERMS - 1].text, "term 9999");
    term_reading_free(&reading);

    buffer_append_text(&file, "one more\n");
    check_buffer(&file, "!! too_many@10002");
    while (file.size <= MAX_TERM_LIST_BYTES) {
        buffer_append_text(&file, "and more and more and more\n");
    }
    check_buffer(&file, "!! too_big@1");
    memcpy(file.data, "\211PNG", sizeof "\211PNG");
    check_buffer(&file, "!! photo@1");
    buffer_free(&file);
}

TEST(endless_repeats_are_refused_too) {
    Buffer file = {0};
    for (int i = 0; i < 20 * MAX_LISTED_TERMS; i++) {
        buffer_append_text(&file, "cat,");
    }
    check_buffer(&file, "!! too_many@1");
    buffer_free(&file);
}

TEST(terms_are_the_same_but_for_case_and_spelling) {
    assert_true(term_is_same("Fuß-Ball", " fussball!"));
    assert_true(term_is_same("Löwe", "LOEWE"));
    assert_false(term_is_same("Bär", "Bar"));
    assert_false(term_is_same("🎉", "🎈"));
}

TEST(a_list_survives_json) {
    const char *text =
        "[{'term':'cat','mode':'draw','points':3,'hint':'K\\\\a\\u0022tze','answers':'puss|kitty'},"
        " {'term':'Käse','mode':null,'points':null}]";
    json_t *saved = parse_json("%s", text);
    TermList list;
    assert_true(term_list_from_json(saved, &list));
    Buffer written = {0};
    term_list_write(&list, &written);
    json_t *again = json_loads(written.data, 0, NULL);
    buffer_free(&written);
    assert_json(again, text);
    json_decref(again);
    json_decref(saved);
    term_list_free(&list);
}

TEST(damaged_json_gives_no_list) {
    static const char *const ITEMS[] = {
        "7",
        "{'term':' ','mode':null,'points':null}",
        "{'term':'dog','mode':'sing','points':null}",
        "{'term':'dog','mode':null,'points':9}",
        "{'term':'dog','mode':null,'points':null,'hint':7}",
    };
    for (size_t i = 0; i < sizeof ITEMS / sizeof *ITEMS; i++) {
        json_t *saved = parse_json("[{'term':'cat','mode':null,'points':null}, %s]", ITEMS[i]);
        TermList list;
        assert_false(term_list_from_json(saved, &list));
        assert_int_equal(list.count, 0);
        json_decref(saved);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_byte_order_mark_names_the_encoding),
        cmocka_unit_test(any_line_end_and_stray_space_too),
        cmocka_unit_test(any_other_encoding_must_be_named),
        cmocka_unit_test(other_files_are_named),
        cmocka_unit_test(a_problem_has_its_line_and_leaves_no_terms),
        cmocka_unit_test(a_message_gives_the_line_the_cause_and_the_remedy),
        cmocka_unit_test(a_term_is_measured_in_letters),
        cmocka_unit_test(ten_thousand_terms_fit_and_no_more),
        cmocka_unit_test(endless_repeats_are_refused_too),
        cmocka_unit_test(terms_are_the_same_but_for_case_and_spelling),
        cmocka_unit_test(a_list_survives_json),
        cmocka_unit_test(damaged_json_gives_no_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
