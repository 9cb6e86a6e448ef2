// The family filter. All texts here are model-written.
#include <ctype.h>
#include <string.h>

#include "base/assets.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "base/tsv.h"
#include "room/code.h"
#include "support/check.h"
#include "words/family_filter.h"
#include "words/language.h"
#include "words/look_alike.h"

static const char *const CODES[] = {"en", "de"};

static const char RUDE_WORDS[] =
    "fuck|fucking|shit|bitch|asshole|cunt|bastard|whore|slut|wanker|penis|porn|nigger|faggot|twat|"
    "scheisse|arsch|arschloch|fotze|hurensohn|wichser|ficken|schlampe|nutte|hure|titten|schwuchtel";

typedef bool Filter(const Languages *table, const char *text);

// `code` may be several, with | between them.
static void expect_in(const char *code, Filter *filter, const char *list, bool is_rude) {
    Languages table = {0};
    const char *codes = code;
    for (Key one; next_item(&codes, &one);) {
        assert_true(languages_add(&table, language_find(one.text)));
    }
    for (Key text; next_item(&list, &text);) {
        if (filter(&table, text.text) != is_rude) {
            fail_msg("\"%s\" is %s in a room of %s", text.text, is_rude ? "missed" : "caught",
                     code);
        }
    }
}

static void expect(Filter *filter, const char *list, bool is_rude) {
    for (size_t i = 0; i < COUNT_OF(CODES); i++) {
        expect_in(CODES[i], filter, list, is_rude);
    }
}

static void expect_caught(const char *list) {
    expect(text_is_rude, list, true);
    expect(name_is_rude, list, true);
}

// The codes of all installed languages, with | between them.
static Key all_codes(void) {
    Key codes = {""};
    Languages all = languages_installed();
    for (int i = 0; i < all.count; i++) {
        key_append(&codes, i ? "|" : "");
        key_append(&codes, language_code(all.items[i]));
    }
    return codes;
}

// In a room of the file's language, and at a table of all.
static void expect_column_passes(const char *file, size_t column) {
    Key all = all_codes();
    const char *codes = all.text;
    for (Key code; next_item(&codes, &code);) {
        const Tsv *table = tsv_of_asset(&CONTENT_ASSETS, "languages/%s/%s", code.text, file);
        assert_true(table->rows > 0);
        for (size_t row = 0; row < table->rows; row++) {
            expect_in(code.text, text_is_rude, tsv_cell(table, row, column), false);
            expect_in(all.text, text_is_rude, tsv_cell(table, row, column), false);
        }
    }
}

TEST(no_deck_term_or_answer_is_caught) {
    expect_column_passes("terms.tsv", 1);
    expect_column_passes("terms.tsv", 2);
}

TEST(no_picture_name_is_caught) {
    expect_column_passes("pictures.tsv", 1);
}

TEST(no_ordinary_first_name_is_caught) {
    expect(name_is_rude,
           "Cassandra|Titus|Dick|Fanny|Willy|Annalena|Analise|Vanessa|Hassan|Nazim|Nazir|Penny|"
           "Virginia|Marscha|Poornima|Shital|Nigel|Ashton|Sascha|Jörg|Ayşe|Mộng Lan|Саша|Νίκος|"
           "Ana L.|Anna L.|Peer V.|Anna1|Mia 2|Tom2015|McKenzie|Dick B.|Oma & Opa",
           false);
}

TEST(nor_is_a_word_or_sentence_that_only_looks_rude) {
    expect(
        text_is_rude,
        "class|assess|assist|grape|therapist|peacock|cocktail|Scunthorpe|Sussex|shiitake|fickle|rapping|"
        "Ansporn|Marsch|Barsch|Tischlampe|Broschüre|Nachbarschaft|Staatsexamen|gemäß|Dickkopf|"
        "the pen is blue|who're you?|it's hit with a bat|cock-a-doodle-doo|Moby Dick|"
        "a blue tit|455|4 + 5 + 5|5 hit songs|a 55 inch screen|wow!|*hug*|Lehrer*innen",
        false);
}

TEST(a_word_of_the_rooms_language_passes_though_rude_in_another) {
    expect_in("de", text_is_rude, "er ist dick|das Ass|ein bellender Hund|bellend", false);
    expect_in("en", text_is_rude, "dick|ass|bellend", true);
}

TEST(french_is_filtered_but_its_everyday_words_pass) {
    expect_in("fr", text_is_rude, "m3rde|t'es con|l’enculé|konnard|ta gueule|fils de pute|fdp",
              true);
    expect_in("fr", text_is_rude,
              "assez grand|en retard|une douche|du fromage râpé|la pédale du vélo|une salopette|"
              "un cul-de-sac|la gueule du loup|il baisse la tête|il a pu te voir|des coqs",
              false);
    expect_in("fr", name_is_rude, "Anaël|Côme|Fanny|Monique|Titouan|Assia|Emma est là", false);
    expect_in("fr", name_is_rude, "Léa est moche|Tom pue", true);
    expect_in("en|de|fr", text_is_rude, "the dog can bite|bitte", false);
}

TEST(spanish_rude_words_are_caught_and_its_everyday_words_pass) {
    expect_in("es", text_is_rude,
              "mierda|m1erda|p u t a|putas|hijo de puta|hijueputa|gilipollas|pendejo|cabrón|coño|"
              "chinga tu madre|boludo|maricones|kulo|berga|la concha de tu madre|joder",
              true);
    expect_in("es", text_is_rude,
              "un gato negro|un cono de helado|la computadora|una disputa|el diputado|un año|"
              "la heroína del cuento|un trío|una concha|qué pena|un pollo|el vehículo|cálculo|"
              "la pizza|un cojín|los cojines|la tetera|el follaje|la verja|pisa el suelo|"
              "un peine|la cabra|el pajar|es mi pijama|la maraca|la cola|cayó al pozo|tú y yo",
              false);
    expect_in(
        "es", name_is_rude,
        "Concha|Conchita|Penélope|Kike|Íñigo|Begoña|Ana López|Mónica|Marina|Marisa|Maricarmen|"
        "Sofía Vergara|José María|Ximena|Joel|Pepe|Paco|Chema|Nacho|Lola|Teo|Leo es genial",
        false);
    expect_in("es", name_is_rude, "Idiota|Juan es tonto|Ana huele mal|Caraculo", true);
}

TEST(a_first_name_is_no_excuse_inside_an_insult) {
    expect_in("en", name_is_rude, "Big Dick|BigDick|Mr Dick|Fanny Fuck", true);
}

TEST(rude_words_of_both_languages_are_caught_in_either_room) {
    expect_caught(RUDE_WORDS);
    expect_caught(
        "You SHIT!|du Arsch.|Scheiße|bastards|Nazis|blow job|Sieg Heil|nice 🖕🏽 try");
}

static void expect_caught_with_gaps(const char *word, const char *gap) {
    Buffer text = {0};
    for (const char *letter = word; *letter; letter++) {
        buffer_format(&text, "%c%s", toupper(*letter), gap);
    }
    expect_caught(text.data);
    buffer_free(&text);
}

TEST(so_are_they_spaced_out_or_dotted) {
    const char *words = RUDE_WORDS;
    for (Key word; next_item(&words, &word);) {
        expect_caught_with_gaps(word.text, " ");
        expect_caught_with_gaps(word.text, ".");
        expect_caught_with_gaps(word.text, " - ");
        expect_caught_with_gaps(word.text, "\u200B");
    }
    expect_caught("fu ck|s hit|sh it|Ar sch|Sche ißkerl|you are a b i t c h|s h 1 t");
}

TEST(or_with_any_letter_repeated) {
    const char *words = RUDE_WORDS;
    for (Key word; next_item(&words, &word);) {
        for (size_t i = 0; word.text[i]; i++) {
            Key longer = key_start(word.text, i + 1);
            key_append(&longer, word.text + i);
            expect_caught(longer.text);
        }
    }
    expect_caught("fuuuuuck|shiiiittt|Aaaarschloooch");
}

TEST(or_with_other_signs_for_letters) {
    expect_caught("sh1t|5h!t|$hit|a55hole|b1tch|s1ut|pen15|4r5chl0ch|f0tz3|Sche1ße|fvck|fück|"
                  "f*ck|f**k|a**hole|Sch**ße|fuсk|ѕһіt|ｆｕｃｋ|𝐟𝐮𝐜𝐤|ⓕⓤⓒⓚ|🅵🆄🅲🅺|ꜰᴜᴄᴋ");
}

TEST(or_in_a_compound) {
    expect_caught("fuckface|shitbag|dipshit|cockbreath|SuperSlut|xXbitchXx|Scheißlehrer|"
                  "Arschgesicht|Riesenarsch|Hurenkind|Nazischwein|Kackvogel|Oberwichser");
}

TEST(or_spelt_by_sound_or_with_an_ending) {
    expect_caught("Azzhole|azz|kunt|bytch|shyt|dikhead|Arshloch|Fotse|Wixer|crapping|perverted|"
                  "asslicker|cumface|dickbrain|buttmuncher");
    expect(text_is_rude, "kunterbunt|cooks|keys|spicy|rapper|assassin|muffins|Pizzen|Talkum",
           false);
}

TEST(hate_codes_and_pictures_of_signs_are_caught) {
    expect_caught(
        "Heil 88|HH88|88 adolf|14/88|卐|卍|ᛋᛋ|8=====D|8 = = d|( . )( . )|👉🏽👌🏽|🍆🍆 💦");
    expect(name_is_rude, "Mia 88|Tom1988|Heilwig|8-D|🍆|Oma 🍑|💦|👌", false);
}

TEST(a_taunt_is_no_name_but_may_be_a_clue) {
    const char *taunts =
        "Idiot|Du Opfer|Mia is fat|Mia ist dumm|1d1ot|Idioten|Opferkind|Dumme Kuh|Fat Mia|Tom stinks|MiaIsFat|"
        "Ben is a potato|Mia is not cool|Mia liebt Tom|Mia hat Läuse";
    expect(name_is_rude, taunts, true);
    expect(text_is_rude, taunts, false);
    expect(name_is_rude, "Papa ist der Beste|Mia is cool|Boba Fett|Fatima|Dumbo|Isa|Anna Mag",
           false);
}

TEST(a_real_name_passes_where_it_is_one) {
    expect(
        name_is_rude,
        "Mia Wang|Jaap|Anne-Sophie O'Neill|Oma 🌻|Бабуся|Wang Li|Dick van Dyke|Johnny Depp|Leutenegger|Hồng Phúc|Knut|Tiit",
        false);
    expect_in("en", name_is_rude, "Big Wang|Dick Head|Dick Face|Dyke|Depp", true);
}

static void expect_pairs(const char *list, bool look_alike) {
    for (Key left, right; next_item(&list, &left) && next_item(&list, &right);) {
        if (names_look_alike(left.text, right.text) != look_alike) {
            fail_msg("\"%s\" and \"%s\" are judged wrongly", left.text, right.text);
        }
    }
}

TEST(arabic_is_filtered_with_its_marks_and_prefixes) {
    expect_in("ar", text_is_rude, "يا شرموطة|والشرموطه|قَحْبَة|طـــيز|طيييز|ط ي ز|ابن الكلب|sharmouta",
              true);
    expect_in("ar", text_is_rude,
              "كسر الكأس|زبدة وزبيب|زوجة الأسد لبوة|قضيب من حديد|صغير الكلب|تاكسي أصفر|"
              "يلعق الآيس كريم|ميكانيكي|خرائط وخراف|دخول وخروج|عرس|حمار مخطط",
              false);
    expect_in("ar", name_is_rude, "خولة|فرج|زبير|زبيدة|نيكول|أنس|محمد|عبد الله|نور الهدى|Anas",
              false);
    expect_in("ar", name_is_rude, "سامي غبي|ليلى الغبية", true);
}

TEST(turkish_is_filtered_by_its_own_letters) {
    expect_in("tr", text_is_rude,
              "siktir git|SİKTİR|s i k t i r|orospu çocuğu|0r0spu|amk|göt|piç|yavşaklar|"
              "şerefsizsin|serefsiz|ananı avradını|boktan",
              true);
    expect_in("tr", text_is_rude,
              "sık sık|sıkı tut|limonu sıktı|canım sıkıldı|canımı sıkıyor|şık elbise|eski sikke|"
              "eksik|klasik müzik|götürmek|amca|ama|amma|boks|yararlı|yarasa|ayı|eşek|tasa|picasso|"
              "ayakkabı sıkar|trafik sıkışık|sıkıştırmak|fikir|kaçık|pis|pist|bitki|bitti|şiş|aşık",
              false);
    expect_in("tr", name_is_rude,
              "Işık|Işıl|Sıla|Sıddık|Kemal|Cemal|Malik|Emine|Âmine|Gökçe|Göktuğ|Tuğçe|Çağla|İpek|"
              "Ömer|Şükrü|Fikret|Ufuk|Pınar|Nazım|Nazlı|Şafak|Asiye|Öykü|Mert|Yiğit|Huri",
              false);
    expect_in("tr|fr", text_is_rude, "merdivenden|merdaneyle", false);
    expect_in("tr", name_is_rude, "Salak Ali|Ayşe aptal|Can şişko|geri zekâlı|aptalsın", true);
}

TEST(ukrainian_is_filtered_with_its_endings_and_stars) {
    expect_in("uk", text_is_rude,
              "хуй|ХУУУЙ|х у й|х*й|с**а|сукою|іди нахуй|пиздець|заїбав|гівно|blyat|fuck", true);
    expect_in(
        "uk", text_is_rude,
        "шапка|рахує|згрібати|він страхує друга|не психуй|хлібати борщ|треба небагато|сук на дереві|"
        "мандарин у Херсоні|під’їзд|сосна і рак|шабля|гребля|я бачу їх у дворі",
        false);
    expect_in("uk", name_is_rude,
              "Соломія|Мар’яна|Гліб|Семен|Їжачок|Євген|Назар|Оля 2|Бабуся Ганя|Аня любить котів",
              false);
    expect_in("uk", name_is_rude, "Оля дурна|Петро лох|Іван смердить", true);
}

TEST(a_name_that_only_looks_like_another_counts_as_the_same) {
    expect_pairs("Mia|Mіa|Mia|MIA|Mia|ΜΙΑ|Alex|AIex|Alex|A1ех|Tom|T0m|Tom|Тоm|Mia|M\u200Bia.|"
                 "Mia|𝐌𝐢𝐚|Jörg|Joerg|Петя|ПЕТЯ",
                 true);
    expect_pairs("Mia|Mia 2|Mia|Mila|Ian|Lan|Lia|Ila|Саша|Маша|Аня|Яна|Player 1|Player 11|🌻|🌹",
                 false);
}

TEST(codes_spell_nothing_rude) {
    const char *codes = "FCKBDG|BKKKDG|BDGNGR|BNGGRD|BSHTDG|WTFBDG|BDFTZG|NSDPBG|BBTCHD";
    for (Key code; next_item(&codes, &code);) {
        assert_true(code_is_rude(code.text));
    }
    assert_false(code_is_rude("BDGHJM"));
    Random random = random_from_number(1);
    for (int i = 0; i < 10000; i++) {
        RoomCode code = code_draw(&random);
        assert_false(strstr(code.text, "FCK") || strstr(code.text, "KKK") ||
                     strstr(code.text, "NGR"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_deck_term_or_answer_is_caught),
        cmocka_unit_test(no_picture_name_is_caught),
        cmocka_unit_test(no_ordinary_first_name_is_caught),
        cmocka_unit_test(nor_is_a_word_or_sentence_that_only_looks_rude),
        cmocka_unit_test(a_word_of_the_rooms_language_passes_though_rude_in_another),
        cmocka_unit_test(french_is_filtered_but_its_everyday_words_pass),
        cmocka_unit_test(spanish_rude_words_are_caught_and_its_everyday_words_pass),
        cmocka_unit_test(a_first_name_is_no_excuse_inside_an_insult),
        cmocka_unit_test(rude_words_of_both_languages_are_caught_in_either_room),
        cmocka_unit_test(so_are_they_spaced_out_or_dotted),
        cmocka_unit_test(or_with_any_letter_repeated),
        cmocka_unit_test(or_with_other_signs_for_letters),
        cmocka_unit_test(or_in_a_compound),
        cmocka_unit_test(or_spelt_by_sound_or_with_an_ending),
        cmocka_unit_test(hate_codes_and_pictures_of_signs_are_caught),
        cmocka_unit_test(a_taunt_is_no_name_but_may_be_a_clue),
        cmocka_unit_test(a_real_name_passes_where_it_is_one),
        cmocka_unit_test(arabic_is_filtered_with_its_marks_and_prefixes),
        cmocka_unit_test(turkish_is_filtered_by_its_own_letters),
        cmocka_unit_test(ukrainian_is_filtered_with_its_endings_and_stars),
        cmocka_unit_test(a_name_that_only_looks_like_another_counts_as_the_same),
        cmocka_unit_test(codes_spell_nothing_rude),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
