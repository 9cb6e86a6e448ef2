// Prints the processor time of loading a language, judging, and reading a list.
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "hub/api.h"
#include "words/family_filter.h"
#include "words/table_judge.h"
#include "words/term_list.h"

enum {
    RUNS = 11
};

static double now_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void time_language(const char *code, const char *guess, const char *clue) {
    double start_ms = now_ms();
    const Language *language = language_find(code);
    printf("%s: loading %.1f ms", code, now_ms() - start_ms);

    int terms = deck_size(language) * MODE_COUNT;
    double guess_ms = 0;
    double clue_ms = 0;
    for (int i = 0; i < terms; i++) {
        const char *term = deck_term(language, i / MODE_COUNT, (Mode)(i % MODE_COUNT)).text;
        start_ms = now_ms();
        judge_guess(language, term, guess);
        double middle_ms = now_ms();
        judge_clue(language, term, clue);
        guess_ms += middle_ms - start_ms;
        clue_ms += now_ms() - middle_ms;
    }
    printf(", a guess %.3f ms, a clue %.3f ms\n", guess_ms / terms, clue_ms / terms);
}

// A wrong guess costs most, since every language judges it and the filter reads it.
static void time_table(const char *guess) {
    Languages table = languages_installed();
    const Language *room = table.items[0];
    int terms = deck_size(room) * MODE_COUNT;
    text_is_rude(&table, guess);
    double start_ms = now_ms();
    for (int i = 0; i < terms; i++) {
        table_judge_guess(&table, deck_term(room, i / MODE_COUNT, (Mode)(i % MODE_COUNT)), guess);
        text_is_rude(&table, guess);
    }
    printf("a table of %d languages: \"%s\" judged and filtered in %.3f ms\n", table.count, guess,
           (now_ms() - start_ms) / terms);
}

// The longest term and answers, against the longest clue, with as many names as they can have.
static void time_worst_clue(void) {
    const char *term = "greys tyrea colour/moulde plough/kerbs cosyb favour centre";
    const char *answers = "greyb|tyrec|moulda|kerbd|cosyf|plougx|odoura|litrea|fibreb|sabrec";
    Buffer clue = {0};
    while (clue.size + 5 <= MAX_CLUE_LENGTH) {
        buffer_append_text(&clue, "w4zx ");
    }
    double start_ms = now_ms();
    judge_clue_with(language_find("en"), term, answers, clue.data);
    printf("a contrived clue: %.1f ms\n", now_ms() - start_ms);
    buffer_free(&clue);
}

// A list of `rows` rows: a numbered term, and `cells` more cells, each `letter` so many times.
typedef struct {
    const char *name;
    const char *start;
    size_t rows;
    const char *letter;
    int term_letters;
    const char *delimiter;
    int cells;
    int cell_letters;
} ListRecipe;

// After the three usual ones, each is as much as the limits allow of one kind of work.
static const ListRecipe LISTS[] = {
    {"30 pairs", "", 30, "a", 6, ";", 1, 8},
    {"1,000 pairs", "", 1000, "a", 6, ";", 1, 8},
    {"10,000 pairs", "", 10000, "a", 6, ";", 1, 8},
    {"10,000 terms of 100,000 cells", "", 10000, "a", 5, ";", 9, 9},
    {"the same, with umlauts", "", 10000, "ä", 2, ";", 9, 4},
    {"the same, with numbers", "", 10000, "4", 5, ";", 9, 9},
    {"the same, with Anki's HTML", "#html:true\n", 10000, "a<b>", 1, "\t", 9, 2},
    {"long terms and hints", "", 10000, "a", 50, ";", 1, 47},
    {"the same, in Windows-1252", "#sandglass {\"encoding\":\"windows-1252\"}\n", 10000,
     "\344xxxxxxx", 6, ";", 1, 6},
    {"the same, in Chinese", "", 10000, "猫", 16, ";", 1, 16},
    {"the same, with loose accents", "", 10000, "a\u0308", 16, ";", 1, 16},
    {"the same, as word = hint", "", 10000, "äxxxxxx", 6, " = ", 1, 5},
    {"the same, in quotation marks", "", 10000, "äxxxxxx", 5, ";\"\";", 1, 6},
    {"all cells as points",
     "#sandglass {\"columns\":[\"term\",\"points\",\"points\",\"points\",\"points\",\"points\",\"points\",\"points\",\"points\",\"points\"]}\n",
     10000, "     act", 1, ";", 9, 1},
    {"only umlauts, refused", "#sandglass {\"encoding\":\"windows-1252\"}\n", 10000, "\344", 50,
     ";", 1, 47},
    {"10,000 short terms", "", 10000, "", 0, "", 0, 0},
    {"many answers", "term;answers\n", 10000, "a/", 1, ";", 1, 47},
    {"stray quotation marks", "", 10000, "a\"", 24, ",", 1, 24},
    {"30,000 terms, refused", "", 30000, "a", 5, " = ", 1, 20},
    {"100,000 terms, refused", "", 100000, "a", 1, ";", 1, 1},
};

static void append_times(Buffer *file, const char *text, int times) {
    for (int i = 0; i < times; i++) {
        buffer_append_text(file, text);
    }
}

static Buffer make_list(const ListRecipe *recipe) {
    Buffer file = {0};
    buffer_append_text(&file, recipe->start);
    for (size_t row = 0; row < recipe->rows; row++) {
        buffer_format(&file, "t%zu", row);
        append_times(&file, recipe->letter, recipe->term_letters);
        for (int cell = 0; cell < recipe->cells; cell++) {
            buffer_append_text(&file, recipe->delimiter);
            append_times(&file, recipe->letter, recipe->cell_letters);
        }
        buffer_append_text(&file, "\n");
    }
    return file;
}

// All that POST /api/terms does on the loop: read the list, and write the answer. The best of a
// few runs leaves out what other programs did to the caches.
static void time_list(const ListRecipe *recipe) {
    Buffer file = make_list(recipe);
    double read_ms = INFINITY;
    double answer_ms = INFINITY;
    Refusal refusal = ACCEPTED;
    for (int run = 0; run < RUNS; run++) {
        double start_ms = now_ms();
        TermReading reading = term_list_read(file.data, file.size, (ListChoices){0});
        term_reading_free(&reading);
        double middle_ms = now_ms();
        Buffer answer = {0};
        refusal = api_read_list(file.data, file.size, &answer);
        buffer_free(&answer);
        read_ms = fmin(read_ms, middle_ms - start_ms);
        answer_ms = fmin(answer_ms, now_ms() - middle_ms);
    }
    printf("%-32s %7zu bytes: %s in %4.1f ms, answered in %4.1f ms\n", recipe->name, file.size,
           refusal ? "refused" : "read", read_ms, answer_ms);
    buffer_free(&file);
}

int main(void) {
    time_language("en", "a washing machine", "you build it in winter, with a carrot for its nose");
    time_language("de", "die Waschmaschine", "man baut ihn im Winter, mit einer Karotte als Nase");
    time_table("a washing machine");
    time_table("пральна машина");
    time_worst_clue();
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        time_list(&LISTS[i]);
    }
    return 0;
}
