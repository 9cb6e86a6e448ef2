// The ways in which people lay a list out.
#include "support/check.h"
#include "support/term_lists.h"

#define PLAIN "cat + race car + Käse"
#define TABLE "cat/draw/3 + race car/act/6 + Käse"

TEST(a_term_a_line) {
    assert_list("cat\nrace car\nKäse", PLAIN);
    assert_list("\n\n  cat \t\n\n\trace   car\n\nKäse\n\n\n", PLAIN);
    assert_list("cat\n\nrace car\n\nKäse\n", PLAIN);
    assert_list("cat,\nrace car,\nKäse", PLAIN);
    assert_list("cat;;\nrace car;;\n;;\nKäse;;", PLAIN);
    assert_list("\"cat\"\n\"race car\"\n\"Käse\"", PLAIN);
}

TEST(a_run_of_phrases) {
    assert_list("cat, race car, Käse", PLAIN);
    assert_list("cat, race car, Käse.", PLAIN);
    assert_list("cat; race car; Käse", PLAIN);
    assert_list("cat, \"ready, steady, go\", dog", "cat + ready, steady, go + dog");
    assert_list("Animals: cat, dog", "cat + dog ! heading@1");
    assert_list("read, draw, sing", "read + draw + sing");
    assert_list("cat, word, value, dog", "cat + word + value + dog");
    assert_list("lesen, malen, singen\nlaufen, springen, tanzen",
                "lesen + malen + singen + laufen + springen + tanzen ! grid@1");
}

TEST(bullets_and_numbers_are_left_out) {
    assert_list("- cat\n* race car\n• Käse", PLAIN);
    assert_list("•\tcat\n•\trace car\n•\tKäse", PLAIN);
    assert_list("1. cat\n2.race car\n10. Käse", PLAIN);
    assert_list("1) cat\n(2) race car\nc) Käse", PLAIN);
    assert_list("1.\tcat\n2.\trace car\n3.\tKäse", PLAIN);
    assert_list("1 cat\n2 race car\n3 Käse", PLAIN);
    assert_list("1 - cat\n2 - race car\n3 - Käse", PLAIN);
    assert_list("1. cat, 2. race car, 3. Käse", PLAIN);
    assert_list("- [ ] cat\n- [x] race car\n- **Käse**", PLAIN);
    assert_list("```\ncat\nrace car\n---\nKäse\n```", PLAIN);
}

TEST(numbers_and_signs_within_terms_stay) {
    assert_list("7 dwarfs\n101 Dalmatians\n1984", "7 dwarfs + 101 Dalmatians + 1984");
    assert_list("Ostern\n1. Mai\nAdvent", "Ostern + 1. Mai + Advent");
    assert_list("1. Mai\n3. Oktober", "1. Mai + 3. Oktober");
    assert_list("1. Advent\n2. Advent", "1. Advent + 2. Advent");
    assert_list("#sandglass {\"numbered\":false}\n1. Mai\n2. Juni", "1. Mai + 2. Juni");
    assert_list("1. 2.5 metres\n2. U.S.A.", "2.5 metres + U.S.A.");
    assert_list("singing \"Happy Birthday\"\n\"Hi\" to all\n5\" nail",
                "singing \"Happy Birthday\" + \"Hi\" to all + 5\" nail");
    assert_list("<b>cat</b>\n=1+1\n🎉", "<b>cat</b> + =1+1 + 🎉");
    assert_list("cat\n´\n'", "cat");
    assert_list("draw\nsing\nword\nact", "draw + sing + word + act");
}

TEST(a_comma_in_one_line_of_many_belongs_to_the_term) {
    assert_list("cat\nready, steady, go\ndog", "cat + ready, steady, go + dog ! one_term@2");
    assert_list("cat\n10,000 steps\ndog", "cat + 10,000 steps + dog ! one_term@2");
}

TEST(cells_from_a_spreadsheet) {
    assert_list("cat\trace car\tKäse\n", PLAIN);
    assert_list("cat\tdraw\t3\nrace car\tact\t6\nKäse\t\t\n", TABLE);
    assert_list("\t\t\n\tcat\tdraw\t3\n\trace car\tact\t6\n\tKäse\n", TABLE);
    assert_list("1\tcat\n2\trace car\n3\tKäse", PLAIN);
    assert_list("term,mode,points\ncat,draw,3\n\"race\ncar\",act,6\nKäse,,", TABLE);
}

TEST(a_header_names_the_columns_in_any_order_and_language) {
    assert_list("term,mode,points\ncat,draw,3\nrace car,act,6\nKäse,,", TABLE);
    assert_list("Punkte;Begriff;Modus\n3;cat;Zeichnen\n6;race car;PANTOMIME\n;Käse;", TABLE);
    assert_list("Mode\tValue (3-6)\tWord\nDrawing\t3\tcat\nmime\t6\trace car\nany\t-\tKäse", TABLE);
    assert_list("sep=;\nWort;Art;Wert\ncat;malen;3,0\nrace car;darstellen;6 Punkte\nKäse", TABLE);
    assert_list(
        "| Term | Mode | Points |\n|---|:--|---|\n| cat | draw | 3 |\n| race car | act | 6 |\n| Käse |",
        TABLE);
    assert_list("Nr.;Begriff;Notiz\n1;cat;a pet\n2;race car;\n3;Käse;gelb",
                "cat {a pet} + race car + Käse {gelb}");
    assert_list("Begriff\ncat\nrace car\nKäse", PLAIN " ! heading@1");
    assert_list("Tier;Punkte\ncat;3\ndog;4", "cat/3 + dog/4 ! heading@1");
    assert_list("Begriff;Modus\nErklären;erklaeren\nHund, bellend;Erklären",
                "Erklären/describe + Hund, bellend/describe");
    assert_list("term,points\ncat,3\nterm,points\ndog,4", "cat/3 + dog/4");
}

TEST(without_a_header_the_contents_tell) {
    assert_list("cat,draw,3\nrace car,act,6\nKäse", TABLE);
    assert_list("3;draw;cat\n6;act;race car\n;;Käse", TABLE);
    assert_list("1\tdraw\t3\tcat\n1\tact\t6\trace car\n2\t\t\tKäse", TABLE);
    assert_list("cat, draw, 3.00E+00\nrace car, act, ６\nKäse, ,", TABLE);
    assert_list("cat,draw,3\ndog,4\nowl,act", "cat/draw/3 + dog/4 + owl/act");
    assert_list("cat,4", "cat/4");
    assert_list("malen;Pantomime;3\nlesen;Pantomime;4\nHund;Zeichnen;3",
                "malen/act/3 + lesen/act/4 + Hund/draw/3");
}

TEST(modes_may_head_columns_or_sections) {
    assert_list("Zeichnen;Erklären;Pantomime\nHund;Mut;tanzen\nHaus;;",
                "Hund/draw + Mut/describe + tanzen/act + Haus/draw");
    assert_list("Draw:\n- cat\n\nAct:\n- swim\n- run", "cat/draw + swim/act + run/act");
}

TEST(a_title_is_left_out_with_a_warning) {
    assert_list("Zoo,\n,\ncat,3\ndog,4\nowl,5", "cat/3 + dog/4 + owl/5 ! heading@1");
    assert_list("Our zoo\nMay\n\ncat,3\ndog,4", "cat/3 + dog/4 ! heading@1 ! heading@2");
    assert_list("Tiere;;\n;;\nBegriff;Modus;Punkte\ncat;draw;3", "cat/draw/3 ! heading@1");
    assert_list("Class 4b, week 12\nBegriff;Punkte\ncat;3", "cat/3 ! heading@1");
    assert_list("Our best animals\n\ncat, dog, owl", "cat + dog + owl ! heading@1");
    assert_list("Week 3\ncat;dog;owl\nbee", "cat + dog + owl + bee ! heading@1");
    assert_list("Our animals\nterm\ncat", "cat ! heading@1 ! heading@2");
    assert_list("Spelling words\ncat\ndog", "cat + dog ! heading@1");
    assert_list("Woche 12\n\ncat\ndog", "cat + dog ! heading@1");
    assert_list("Animals\n1. cat\n2. dog", "cat + dog ! heading@1");
    assert_list("# Animals\ncat\nFood:\nrice", "cat + rice ! heading@1 ! heading@3");
    assert_list("Tier;Wie geht es;Zahl\nHund;malen;3\nMaus;malen;4",
                "Hund/draw/3 + Maus/draw/4 ! heading@1");
}

TEST(a_term_is_no_numbering_or_header) {
    assert_list("T. rex\ncat", "T. rex + cat");
    assert_list("A. cat\nB. dog", "cat + dog");
    assert_list("- Fuß\n- 1. Mai", "Fuß + 1. Mai");
    assert_list("1. Mai, Ostern, Advent", "1. Mai + Ostern + Advent");
    assert_list("- Wort\n- Satz", "Wort + Satz");
    assert_list("1.\tword\n2.\tcat", "word + cat");
    assert_list("Hund;malen\nspielen;malen\nHaus;Pantomime", "Hund/draw + spielen/draw + Haus/act");
    assert_list("1984,act,4", "1984/act/4");
}

TEST(a_first_term_is_no_title) {
    assert_list("school class\n\ncat\ndog", "school class + cat + dog ! maybe_heading@1");
    assert_list("5;Klasse\n4;Hund", "Klasse/5 + Hund/4");
    assert_list("class trip\ncat\ndog", "class trip + cat + dog");
    assert_list("race car\n\ncat\ndog", "race car + cat + dog ! maybe_heading@1");
    assert_list("race car,,\ncat,draw,3\ndog,act,4",
                "race car + cat/draw/3 + dog/act/4 ! maybe_heading@1");
    assert_list("answer\nquestion", "answer + question ! maybe_heading@1");
}

TEST(what_is_left_out_is_reported) {
    assert_list("cat\nKäse\n CAT \nKaese\nrace car\nrace-car",
                "cat + Käse + race car ! repeated@3 ! repeated@4 ! repeated@6");
    assert_list("Bär\nBar\nMaße\nMasse\nC\nC++", "Bär + Bar + Maße + Masse + C + C++");
    assert_list("term,mode\ncat,draw\n,act", "cat/draw ! no_term@3");
    assert_list("term,page\ncat,12\ndog,14", "cat + dog ! heading@1 ! unused_column@2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_term_a_line),
        cmocka_unit_test(a_run_of_phrases),
        cmocka_unit_test(bullets_and_numbers_are_left_out),
        cmocka_unit_test(numbers_and_signs_within_terms_stay),
        cmocka_unit_test(a_comma_in_one_line_of_many_belongs_to_the_term),
        cmocka_unit_test(cells_from_a_spreadsheet),
        cmocka_unit_test(a_header_names_the_columns_in_any_order_and_language),
        cmocka_unit_test(without_a_header_the_contents_tell),
        cmocka_unit_test(modes_may_head_columns_or_sections),
        cmocka_unit_test(a_title_is_left_out_with_a_warning),
        cmocka_unit_test(a_term_is_no_numbering_or_header),
        cmocka_unit_test(a_first_term_is_no_title),
        cmocka_unit_test(what_is_left_out_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
