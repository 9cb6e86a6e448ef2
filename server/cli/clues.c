#include "games/activity/computer/clues.h"

#include <stdio.h>
#include <utf8proc.h>

#include "cli/commands.h"
#include "cli/guessing.h"

static const char USAGE[] =
    "Usage: sandglass clues guess [--language L] < FILE\n"
    "       sandglass clues terms [--language L]\n"
    "\n"
    "guess reads a clue a line, and prints the computer's five best terms for each, best first.\n"
    "terms prints all that it can describe and guess.\n";

static bool is_utf8(const char *text) {
    return utf8proc_decompose((const utf8proc_uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

static const char *guess(const Language *language, const char *line, const char **best) {
    if (!is_utf8(line)) {
        return "the text isn't UTF-8, so save the file as UTF-8 and try again";
    }
    if (clues_term_count(language) == 0) {
        return "the computer has no clues in this language";
    }
    Hunch hunches[HUNCHES];
    clues_rank(language, line, hunches);
    for (int i = 0; i < PRINTED_GUESSES; i++) {
        best[i] = hunches[i].term;
    }
    return NULL;
}

static void print_terms(const Language *language) {
    for (int i = 0; i < clues_term_count(language); i++) {
        puts(clues_term_at(language, i));
    }
}

int cli_clues(int argc, char **argv) {
    return guessing_run(&(Guessing){USAGE, guess, print_terms}, argc, argv);
}
