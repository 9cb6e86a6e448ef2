// For judging.mjs: reads lines of a term, a tab and a text, and prints a verdict for each.
//   verdicts_bench LANGUAGE guess|clue
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "words/judge.h"

static const char *verdict_on(const Language *language, bool is_clue, char *line) {
    const char *term = strsep(&line, "\t");
    const char *text = line ? strsep(&line, "\n") : "";
    return is_clue ? CLUE_VERDICT_NAMES[judge_clue(language, term, text).verdict]
                   : GUESS_VERDICT_NAMES[judge_guess(language, term, text).verdict];
}

int main(int argc, char **argv) {
    const Language *language = argc == 3 ? language_find(argv[1]) : NULL;
    if (!language) {
        fputs("usage: verdicts_bench LANGUAGE guess|clue\n", stderr);
        return EXIT_FAILURE;
    }
    char *line = NULL;
    size_t capacity = 0;
    while (getline(&line, &capacity, stdin) > 0) {
        puts(verdict_on(language, text_equal(argv[2], "clue"), line));
    }
    free(line);
    return EXIT_SUCCESS;
}
