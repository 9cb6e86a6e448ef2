#include "cli/guessing.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"
#include "cli/commands.h"

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";

static int refuse(const char *name, const char *complaint) {
    fprintf(stderr, "sandglass %s: %s (see sandglass %s --help)\n", name, complaint, name);
    return EXIT_USAGE;
}

// An empty line is answered with one, so that the output lines up with the input.
static const char *answer_line(const Guessing *guessing, const Language *language, char *line) {
    line += strncmp(line, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    line[strcspn(line, "\r\n")] = '\0';
    const char *best[PRINTED_GUESSES] = {0};
    const char *problem = line[0] ? guessing->guess(language, line, best) : NULL;
    for (int i = 0; i < PRINTED_GUESSES && best[i] && !problem; i++) {
        printf("%s%s", i > 0 ? "\t" : "", best[i]);
    }
    if (!problem) {
        putchar('\n');
        fflush(stdout);
    }
    return problem;
}

// Returns false at the end of the input.
static bool read_line(Buffer *line) {
    buffer_truncate(line, 0);
    for (int byte = 0; byte != '\n' && (byte = getchar()) != EOF;) {
        *buffer_extend(line, 1) = (char)byte;
    }
    return line->size > 0;
}

static int answer_lines(const Guessing *guessing, const Language *language, const char *name) {
    Buffer line = {0};
    const char *problem = NULL;
    int number = 0;
    while (!problem && read_line(&line)) {
        problem = answer_line(guessing, language, line.data);
        number++;
    }
    buffer_free(&line);
    if (problem) {
        fprintf(stderr, "sandglass %s: line %d: %s\n", name, number, problem);
    }
    return problem ? EXIT_FAILURE : EXIT_SUCCESS;
}

int guessing_run(const Guessing *guessing, int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"language", required_argument, NULL, 'l'}, {"help", no_argument, NULL, 'h'}, {0}};
    const char *name = argv[0];
    const Language *language = language_find("en");
    opterr = 0;
    for (int option = 0; (option = getopt_long(argc, argv, "h", OPTIONS, NULL)) != -1;) {
        if (option == 'h') {
            fputs(guessing->usage, stdout);
            return EXIT_SUCCESS;
        }
        language = option == 'l' ? language_find(optarg) : NULL;
        if (!language) {
            return refuse(name, "the only flag is --language, with a code such as en or de");
        }
    }
    const char *verb = optind == argc - 1 ? argv[optind] : NULL;
    if (text_equal(verb, "terms")) {
        guessing->print_terms(language);
        return EXIT_SUCCESS;
    }
    return text_equal(verb, "guess") ? answer_lines(guessing, language, name)
                                     : refuse(name, "the verb must be guess or terms");
}
