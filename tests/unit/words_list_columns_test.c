// What a list's columns are: hints, other answers, and the host's own word on them.
#include <string.h>

#include "base/buffer.h"
#include "support/check.h"
#include "support/term_lists.h"

#define PAIRS "otter {Otter} + ladder {Leiter}"
#define LONG_NOTE "a sleek swimmer that cracks shells on its belly and sleeps holding hands"

TEST(two_cells_are_a_term_and_its_hint_with_a_warning) {
    assert_list("otter,Otter\nladder,Leiter", PAIRS " ! pairs@1");
    assert_list("otter\tOtter\nladder\tLeiter\nyak", PAIRS " + yak ! pairs@1");
    assert_list("otter;Otter\nyak;\nemu;", "otter {Otter} + yak + emu ! pairs@1");
    assert_list("| otter | Otter |\n|:-:|--|\n| ladder | Leiter |", PAIRS " ! pairs@1");
    assert_list("otter,\"sleek; wet\"\nyak,\"big; hairy\"",
                "otter {sleek; wet} + yak {big; hairy} ! pairs@1");
    assert_list("otter,sleek; wet\nyak,big; hairy",
                "otter {sleek; wet} + yak {big; hairy} ! pairs@1");
    assert_list("otter, ladder", "otter + ladder");
}

TEST(a_sign_or_a_colon_makes_a_pair) {
    assert_list("otter: Otter\nladder: Leiter", PAIRS " ! pairs@1");
    assert_list("otter=Otter\nladder – Leiter\nyak", PAIRS " + yak");
    assert_list("1. otter - Otter\n2. ladder - Leiter", PAIRS);
    assert_list("- **otter**: Otter\n- **ladder**: Leiter", PAIRS " ! pairs@1");
    assert_list("otter:Otter;ladder:Leiter", PAIRS " ! pairs@1");
    assert_list("otter////Otter\nladder////Leiter", PAIRS);
    assert_list("== Tools\n\notter = Otter\n\nladder = Leiter", PAIRS " ! heading@1");
    assert_list("big: groß, riesig\nsmall: klein", "big {groß, riesig} + small {klein} ! pairs@1");
    assert_list("otter = Otter, ladder = Leiter", PAIRS);
    assert_list("otter,sleek, wet\nyak,big", "otter {sleek, wet} + yak {big} ! pairs@1");
}

TEST(other_marks_make_no_pairs) {
    assert_list("12:30\nT-shirt", "12:30 + T-shirt");
    assert_list("yak\nE=mc2", "yak + E=mc2 ! one_term@2");
    assert_list("Rocky: the film\nyak\nemu", "Rocky: the film + yak + emu ! one_term@1");
    assert_list("Pets: cat, dog\nFood: rice, pea",
                "cat + dog + rice + pea ! grid@1 ! heading@1 ! heading@2");
    assert_list("Draw: cat, dog\nAct: swim", "cat/draw + dog/draw + swim/act");
}

TEST(a_header_tells_hints_and_answers) {
    assert_list("Meaning,Word\nOtter,otter\nLeiter,ladder", PAIRS);
    assert_list("Word,Description\notter,Otter\nladder,Leiter", PAIRS);
    assert_list("Set,Word\r1,otter\r2,ladder", "otter + ladder ! heading@1");
    assert_list("word,type,level\notter,noun,A1\nswim,verb,A2", "otter + swim");
    assert_list("term;synonyms\nsofa;couch , settee/ divan,", "sofa [couch|settee|divan]");
    assert_list("animal,translation\notter,Otter\nladder,Leiter", PAIRS " ! heading@1");
}

TEST(the_column_of_the_language_that_is_played_has_the_terms) {
    assert_list_with("Deutsch;Englisch\nOtter;otter\nLeiter;ladder", PAIRS, .language = "en");
    assert_list_with("English,German\nyak,Jak", "Jak {yak}", .language = "de");
    assert_list("English,Turkish\nyak,öküz", "yak {öküz} ! pairs@2");
}

TEST(wider_rows_are_records_where_the_columns_differ) {
    assert_list("yak,emu,elk\nowl,ant,bee", "yak + emu + elk + owl + ant + bee ! grid@1");
    assert_list("yak,noun,Jak\nemu,noun,Emu\nelk,noun,Elch",
                "yak {Jak} + emu {Emu} + elk {Elch} ! unused_column@1 ! pairs@1");
    assert_list("zoo,yak,Jak\nzoo,emu,Emu\nzoo,elk",
                "yak {Jak} + emu {Emu} + elk ! unused_column@1 ! pairs@1");
}

TEST(a_column_that_is_not_needed_refuses_nothing) {
    assert_list("otter\t" LONG_NOTE "\nyak\tox", "otter {" LONG_NOTE "} + yak {ox} ! pairs@1");
    assert_list("yak,120\nemu,7", "yak + emu ! unused_column@1");
    assert_list("word,score\nyak,80\nemu,70\nelk,9", "yak + emu + elk ! unused_column@2");
    assert_list("yak,big,Mimicry\nemu,fast,Acting\nelk,tall,Acting",
                "yak {big} + emu/act {fast} + elk/act {tall} ! pairs@1 ! odd_value@1");
}

TEST(a_long_hint_is_cut_short) {
    Buffer file = {0};
    Buffer expected = {0};
    buffer_append_text(&file, "word,hint\nyak,ää");
    buffer_append_text(&expected, "yak {");
    for (int i = 1; i < MAX_HINT_LENGTH; i++) {
        buffer_append_text(&file, "ä");
        buffer_append_text(&expected, "ä");
    }
    buffer_append_text(&expected, "…} ! shortened@2");
    check_list(file.data, file.size, (ListChoices){0}, expected.data, __FILE__, __LINE__);
    buffer_free(&file);
    buffer_free(&expected);
}

TEST(ankis_first_lines_are_understood) {
    assert_list("#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
                "k3#a\tZoo\t<b>otter</b>[sound:o.mp3]\tOtter&nbsp;\tweek1\n"
                "##7z\tHome\tladder\t<div>Leiter</div>\tweek2",
                PAIRS);
    assert_list("#separator:Semicolon\nyak, wild;a, b", "yak, wild {a, b}");
    assert_list("#columns:Meaning,Word\n#html:false\nOtter,otter\nLeiter,ladder", PAIRS);
    assert_list("#separator:tab,\notter,Otter\nladder,Leiter", PAIRS);
}

TEST(a_certain_language_limits_the_names) {
    assert_list("lion,male", "lion {male} ! pairs@1");
    assert_list_with("lion,male\nbull,male", "lion {male} + bull {male} ! pairs@1",
                     .language = "en");
    assert_list_with("brush,malen", "brush {malen} ! pairs@1", .language = "en",
                     .is_language_certain = true);
    assert_list_with("Löwe,male", "Löwe/draw", .language = "de", .is_language_certain = true);
    assert_list_with("Löwe,draw,4", "Löwe/draw/4", .language = "de", .is_language_certain = true);
    assert_list_with("Begriff;Punkte\nyak;4", "yak/4", .language = "en");
    assert_list_with("Wort\nSatz", "Wort + Satz", .language = "en", .is_language_certain = true);
}

TEST(what_stays_in_doubt_is_named) {
    assert_list("Zoo\nyak,Jak\nemu,Emu", "Zoo + yak {Jak} + emu {Emu} ! maybe_heading@1 ! pairs@1");
    assert_list("Zoo\n\nyak\nemu\nelk", "Zoo + yak + emu + elk ! maybe_heading@1");
    assert_list("yak emu elk\nowl ant bee", "yak emu elk + owl ant bee ! one_term@1");
    assert_list("1. yak 3. elk\n2. emu", "yak 3. elk + emu ! one_term@1");
    assert_list("yak\nemu, elk;owl", "yak + emu, elk {owl} ! pairs@1");
}

TEST(the_separator_can_be_chosen) {
    assert_list_with("otter: Otter\nladder: Leiter", "otter: Otter + ladder: Leiter",
                     .separator = SEPARATOR_NONE);
    assert_list_with("otter: Otter\nyak\nemu", "otter {Otter} + yak + emu ! pairs@1",
                     .separator = SEPARATOR_COLON);
    assert_list("otter   Otter\nladder  Leiter", PAIRS " ! pairs@1");
    assert_list("#sandglass {\"separator\":\"space\",\"whole\":[\"sea lion\"]}\nyak sea lion emu",
                "yak + sea lion + emu");
    assert_list(
        "#sandglass {\"separator\":\"sign\",\"row_separator\":\"semicolon\"}\notter=Otter;yak\nladder=Leiter",
        "otter {Otter} + yak + ladder {Leiter}");
    assert_list("#sandglass {\"separator\":\"dot\"}\nyak", "!! bad_choices@1");
}

#define assert_class(file, expected) assert_list_with(file, expected, .is_class = true)

TEST(a_class_is_a_table_of_names) {
    assert_class("1 Fox\n2 Owl\n3 Fox", "Fox + Owl + Fox");
    assert_class("Fox\tOwl", "Fox + Owl");
    assert_class("Fox, Owl und Bär", "Fox + Owl + Bär");
    assert_class("Fox, Owl, Bear,\nFrog, Cat", "Fox + Owl + Bear + Frog + Cat ! grid@1");
    assert_class("Fox, Red\nOwl, Snowy", "Fox Red + Owl Snowy");
    assert_class("Last name;First name\nFox;Red\nOwl;Snowy", "Red Fox + Snowy Owl");
    assert_class("Fox\tgirl\nOwl\tboy", "Fox + Owl ! unused_column@1");
    assert_class("No.\tName\tBorn\n1\tFox\t01.02.2018\n2\tOwl\t2018-03-04", "Fox + Owl");
    assert_class("Pupil 1\nPupil 2", "Pupil 1 + Pupil 2");
}

TEST(a_column_can_be_named) {
    assert_list_with("Otter,otter\nLeiter,ladder", PAIRS, .term_column = 2);
    assert_list_with("word,hint\nOtter,otter\nLeiter,ladder", PAIRS, .term_column = 2);
    assert_list_with("| 1 | yak |\n| 2 | emu |", "yak + emu", .term_column = 2);
    assert_list_with("yak,3\nemu,9", "yak/3 + emu ! odd_value@2", .term_column = 1);
    assert_list_with("yak,emu\nelk,owl", "yak + emu + elk + owl", .term_column = EVERY_CELL);
    assert_list_with("yak,emu\nelk,owl", "!! no_column@1", .term_column = 3);
}

TEST(a_first_line_carries_the_hosts_choices) {
    assert_list("#sandglass {\"columns\":[\"hint\",\"term\",\"answers\",\"unused\",\"points\"],"
                "\"headings\":1}\nA;B\nJak;yak;ox;9;4\nEmu;emu;;9;12",
                "yak/4 {Jak} [ox] + emu {Emu} ! odd_value@3");
    assert_list("#sandglass {\"columns\":[\"term\",\"hint\",\"term\",\"hint\"]}\n"
                "otter,Otter,ladder,Leiter\n,Jak,emu,",
                PAIRS " + emu");
    assert_list("#sandglass {\"headings\":0}\nword\nyak", "word + yak");
    assert_list("#sandglass {\"every_cell\":true}\n\377\376a\0,\0b\0", "a + b");
    assert_list("#sandglass {\"columns\":[\"hint\"]}\nyak", "!! empty@1");
    assert_list("#sandglass {\"columns\":[\"colour\"]}\nyak", "!! bad_choices@1");
    assert_list("#sandglass {\"language\":\"xx\"}\nyak", "!! bad_choices@1");
    assert_list("#sandglass {\nyak", "!! bad_choices@1");
}

TEST(a_saved_list_is_read_as_it_stands) {
    assert_list("term;hint;answers;mode;points\n'1. Mai;'=1+1;;;\n'2. Advent;\"a;'@b\";x|y;act;6\n"
                "Draw:;;;;\n'- **x**;;;;\n''tis;;;;",
                "1. Mai {=1+1} + 2. Advent/act/6 {a;@b} [x|y] + Draw: + - **x** + 'tis");
    assert_list("Zoo\npoints,mode,answers,hint,term\n4,,,,'007", "007/4 ! heading@1");
    assert_list("'90s\n'tis", "'90s + 'tis");
}

TEST(the_preview_has_the_first_rows_even_after_a_problem) {
    const char *file = "Zoo\n,word,points\n,a,3\n,b,9\n,c\n,d\n,e\n,f\n,g";
    TermReading reading = term_list_read(file, strlen(file), (ListChoices){0});
    assert_int_equal(reading.problem.cause, CAUSE_BAD_POINTS);
    assert_json(
        reading.preview,
        "{'separator':'comma', 'row_separator':'none', 'separators':['none','comma'],"
        " 'numbered':null, 'headings':2, 'columns':[null,'term','points'], 'rows':[['Zoo','',''],"
        " ['','word','points'], ['','a','3'], ['','b','9'], ['','c',''], ['','d',''],"
        " ['','e',''], ['','f','']]}");
    term_reading_free(&reading);
}

TEST(a_late_row_is_read_like_an_early_one) {
    Buffer file = {0};
    for (int i = 0; i < 5000; i++) {
        buffer_format(&file, i < 4000 ? "term %d,,\n" : "term %d,act,5\n", i);
    }
    TermReading reading = term_list_read(file.data, file.size, (ListChoices){0});
    assert_int_equal(reading.list.count, 5000);
    assert_int_equal(reading.list.terms[4999].mode, MODE_ACT);
    assert_int_equal(reading.list.terms[4999].points, 5);
    term_reading_free(&reading);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_cells_are_a_term_and_its_hint_with_a_warning),
        cmocka_unit_test(a_sign_or_a_colon_makes_a_pair),
        cmocka_unit_test(other_marks_make_no_pairs),
        cmocka_unit_test(a_header_tells_hints_and_answers),
        cmocka_unit_test(the_column_of_the_language_that_is_played_has_the_terms),
        cmocka_unit_test(wider_rows_are_records_where_the_columns_differ),
        cmocka_unit_test(a_column_that_is_not_needed_refuses_nothing),
        cmocka_unit_test(a_long_hint_is_cut_short),
        cmocka_unit_test(ankis_first_lines_are_understood),
        cmocka_unit_test(a_certain_language_limits_the_names),
        cmocka_unit_test(what_stays_in_doubt_is_named),
        cmocka_unit_test(the_separator_can_be_chosen),
        cmocka_unit_test(a_class_is_a_table_of_names),
        cmocka_unit_test(a_column_can_be_named),
        cmocka_unit_test(a_first_line_carries_the_hosts_choices),
        cmocka_unit_test(a_saved_list_is_read_as_it_stands),
        cmocka_unit_test(the_preview_has_the_first_rows_even_after_a_problem),
        cmocka_unit_test(a_late_row_is_read_like_an_early_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
