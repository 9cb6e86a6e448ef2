#include "games/activity/computer/lexicon.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "words/phrase.h"

enum {
    // A tie's last digit is its strength, and those before it are the term.
    STRENGTHS = 10,
};

// Sorted lines of language, word and ties, as in "en beehive 28 1303".
static Bytes provided;

void lexicon_provide(Bytes table) {
    provided = table;
}

// Searches by halves. Returns what follows `start` in the line that has it, or NULL.
static const char *find_line(const char *start) {
    size_t size = strlen(start);
    size_t low = 0;
    size_t high = provided.size;
    while (low < high) {
        size_t line = (low + high) / 2;
        while (line > low && provided.data[line - 1] != '\n') {
            line--;
        }
        const char *text = &provided.data[line];
        int order = strncmp(start, text, size);
        if (order == 0) {
            return text + size;
        }
        if (order < 0) {
            high = line;
        } else {
            low = line + strcspn(text, "\n") + 1;
        }
    }
    return NULL;
}

bool lexicon_fit(const Language *language, const char *key, float worth, float *fits) {
    Key start;
    snprintf(start.text, sizeof start.text, "%s %s ", language_code(language), key);
    const char *ties = find_line(start.text);
    for (char *rest = (char *)ties; rest && *rest != '\n';) {
        long tie = strtol(rest, &rest, 10);
        float *fit = &fits[tie / STRENGTHS];
        *fit = fmaxf(*fit, worth * (float)(tie % STRENGTHS) / STRENGTHS);
    }
    return ties != NULL;
}
