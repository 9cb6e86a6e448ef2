#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "words/judge.h"
#include "words/list/encoding.h"
#include "words/term_list.h"

static const char USAGE[] =
    "Usage: sandglass words export --language L [--long|--concepts]\n"
    "       sandglass words judge --language L --term T --guess G\n"
    "       sandglass words judge --language L --term T --clue C\n"
    "       sandglass words check FILE [--language L] [--column N|all]\n"
    "                                  [--encoding NAME] [--separator NAME]\n"
    "\n"
    "export  prints the built-in deck: card, mode, points and term\n"
    "        --long adds the name of its picture, and its topics with commas\n"
    "        --concepts prints concept and term instead; a concept has one key in all languages\n"
    "judge   prints right, close or wrong for a guess; allowed, doubtful or forbidden for a clue\n"
    "check   prints a term list as it is understood: term, mode and points (- reads stdin)\n"
    "        --column names the column of the terms, from 1; all takes every cell\n"
    "        --encoding names the file's encoding, such as windows-1252, if it isn't UTF-8\n"
    "        --separator is none, tab, sign, semicolon, bar, comma, colon, number, gap or space\n";

typedef struct {
    const char *language;
    const char *term;
    const char *guess;
    const char *clue;
    const char *column;
    const char *encoding;
    const char *separator;
    bool is_long;
    bool by_concept;
    bool wants_help;
    // What is left when the flags are gone: the verb, and its file.
    char **operands;
    int operand_count;
} Arguments;

static int refuse(const char *complaint, const char *subject) {
    fprintf(stderr, "sandglass words: %s%s (see sandglass words --help)\n", complaint, subject);
    return EXIT_USAGE;
}

static int parse_arguments(int argc, char **argv, Arguments *arguments) {
    static const struct option OPTIONS[] = {
        {"language", required_argument, NULL, 0},
        {"term", required_argument, NULL, 0},
        {"guess", required_argument, NULL, 0},
        {"clue", required_argument, NULL, 0},
        {"column", required_argument, NULL, 0},
        {"encoding", required_argument, NULL, 0},
        {"separator", required_argument, NULL, 0},
        {"help", no_argument, NULL, 'h'},
        {"long", no_argument, NULL, 'l'},
        {"concepts", no_argument, NULL, 'c'},
        {0},
    };
    const char **values[] = {&arguments->language, &arguments->term,   &arguments->guess,
                             &arguments->clue,     &arguments->column, &arguments->encoding,
                             &arguments->separator};
    int index = 0;
    for (int found = 0; (found = getopt_long(argc, argv, ":h", OPTIONS, &index)) != -1;) {
        if (found == 0) {
            *values[index] = optarg;
        } else if (found == 'l') {
            arguments->is_long = true;
        } else if (found == 'c') {
            arguments->by_concept = true;
        } else if (found == 'h') {
            arguments->wants_help = true;
        } else {
            return refuse(found == ':' ? "a value must follow " : "unknown flag ",
                          argv[optind - 1]);
        }
    }
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    return EXIT_SUCCESS;
}

static void print_picture_and_topics(const char *picture, unsigned topics) {
    printf("\t%s\t", picture ? picture : "");
    const char *comma = "";
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (topics & 1U << topic) {
            printf("%s%s", comma, TOPIC_NAMES[topic]);
            comma = ",";
        }
    }
}

static int export_deck(const Language *language, bool is_long) {
    for (int card = 0; card < deck_size(language); card++) {
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            Term term = deck_term(language, card, mode);
            printf("%d\t%s\t%d\t%s", card + 1, MODE_NAMES[mode], term.points, term.text);
            if (is_long) {
                print_picture_and_topics(deck_picture(language, card, mode),
                                         deck_topics(language, card, mode));
            }
            putchar('\n');
        }
    }
    return EXIT_SUCCESS;
}

static int export_concepts(const Language *language) {
    for (int card = 0; card < deck_size(language); card++) {
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            printf("%s\t%s\n", deck_concept(language, card, mode)->key,
                   deck_term(language, card, mode).text);
        }
    }
    return EXIT_SUCCESS;
}

static int judge(const Language *language, const Arguments *arguments) {
    char term[TEXT_BYTES(MAX_TERM_LENGTH)];
    if (!arguments->term || !arguments->guess == !arguments->clue) {
        return refuse("judge needs --term, and either --guess or --clue", "");
    }
    if (!text_clean(arguments->term, MAX_TERM_LENGTH, term)) {
        return refuse("--term is empty, too long, or not plain UTF-8 text", "");
    }
    if (arguments->guess) {
        puts(GUESS_VERDICT_NAMES[judge_guess(language, term, arguments->guess).verdict]);
        return EXIT_SUCCESS;
    }
    ClueRuling ruling = judge_clue(language, term, arguments->clue);
    puts(CLUE_VERDICT_NAMES[ruling.verdict]);
    return EXIT_SUCCESS;
}

static void print_note(const char *path, const char *severity, const Note *note) {
    Buffer message = {0};
    note_write_message(note, &message);
    fprintf(stderr, "%s: %s: %s\n", path, severity, message.data);
    buffer_free(&message);
}

static int print_reading(const char *path, const TermReading *reading) {
    if (reading->problem.cause) {
        print_note(path, "error", &reading->problem);
        return EXIT_FAILURE;
    }
    for (size_t i = 0; i < reading->warning_count; i++) {
        print_note(path, "warning", &reading->warnings[i]);
    }
    for (size_t i = 0; i < reading->list.count; i++) {
        const Term *term = &reading->list.terms[i];
        printf("%s\t%s\t", term->text, term->mode == MODE_NONE ? "" : MODE_NAMES[term->mode]);
        if (term->points) {
            printf("%d", term->points);
        }
        putchar('\n');
    }
    return EXIT_SUCCESS;
}

static int report_unreadable(const char *path) {
    fprintf(stderr, "%s: error: %s\n", path, strerror(errno));
    return EXIT_FAILURE;
}

static int check_stream(const char *path, FILE *file, ListChoices choices) {
    // One byte too many is enough for the reader to refuse it.
    char *bytes = allocate(MAX_TERM_LIST_BYTES + 1, 1);
    size_t size = fread(bytes, 1, MAX_TERM_LIST_BYTES + 1, file);
    int status = ferror(file) ? report_unreadable(path) : EXIT_SUCCESS;
    if (status == EXIT_SUCCESS) {
        TermReading reading = term_list_read(bytes, size, choices);
        status = print_reading(path, &reading);
        term_reading_free(&reading);
    }
    free(bytes);
    return status;
}

static int check_file(const char *path, ListChoices choices) {
    if (text_equal(path, "-")) {
        return check_stream("stdin", stdin, choices);
    }
    FILE *file = fopen(path, "rb");
    if (!file) {
        return report_unreadable(path);
    }
    int status = check_stream(path, file, choices);
    fclose(file);
    return status;
}

static int check(const Arguments *arguments) {
    ListChoices choices = {
        .language = arguments->language,
        .is_language_certain = arguments->language != NULL,
        .encoding = arguments->encoding,
        .separator = separator_named(arguments->separator),
    };
    if (arguments->operand_count != 2) {
        return refuse("check needs one file", "");
    }
    if (arguments->language && !language_find(arguments->language)) {
        return refuse("unknown language ", arguments->language);
    }
    if (arguments->encoding && !encoding_is_known(arguments->encoding)) {
        return refuse("unknown encoding ", arguments->encoding);
    }
    if (arguments->separator && !choices.separator) {
        return refuse("unknown separator ", arguments->separator);
    }
    if (text_equal(arguments->column, "all")) {
        choices.term_column = EVERY_CELL;
    } else if (arguments->column) {
        char *end = NULL;
        long column = strtol(arguments->column, &end, 10);
        if (*end || column < 1 || column > MAX_LIST_COLUMNS) {
            return refuse("--column takes a number from 1 to 64, or all, not ", arguments->column);
        }
        choices.term_column = (int)column;
    }
    return check_file(arguments->operands[1], choices);
}

static int run_verb(const char *verb, const Arguments *arguments) {
    if (arguments->is_long && !text_equal(verb, "export")) {
        return refuse("--long goes only with export", "");
    }
    if (arguments->by_concept && (arguments->is_long || !text_equal(verb, "export"))) {
        return refuse("--concepts goes only with export, and not with --long", "");
    }
    if (text_equal(verb, "check")) {
        return check(arguments);
    }
    if (!text_equal(verb, "export") && !text_equal(verb, "judge")) {
        return refuse("unknown command ", verb);
    }
    if (arguments->operand_count > 1) {
        return refuse("unexpected argument ", arguments->operands[1]);
    }
    if (!arguments->language) {
        return refuse("--language is missing", "");
    }
    const Language *language = language_find(arguments->language);
    if (!language) {
        return refuse("unknown language ", arguments->language);
    }
    if (arguments->by_concept) {
        return export_concepts(language);
    }
    return text_equal(verb, "export") ? export_deck(language, arguments->is_long)
                                      : judge(language, arguments);
}

int cli_words(int argc, char **argv) {
    Arguments arguments = {0};
    int status = parse_arguments(argc, argv, &arguments);
    if (status != EXIT_SUCCESS) {
        return status;
    }
    if (arguments.wants_help) {
        fputs(USAGE, stdout);
        return EXIT_SUCCESS;
    }
    return arguments.operand_count ? run_verb(arguments.operands[0], &arguments)
                                   : refuse("name a command: export, judge or check", "");
}
