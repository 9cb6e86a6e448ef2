// Says which lines of its input the family filter refuses: filter_bench LANGUAGE name|text <LIST
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "words/family_filter.h"
#include "words/language.h"

int main(int argc, char **argv) {
    const Language *language = argc == 3 ? language_find(argv[1]) : NULL;
    if (!language) {
        fputs("usage: filter_bench LANGUAGE name|text <LIST\n", stderr);
        return 2;
    }
    bool are_names = text_equal(argv[2], "name");
    Languages table = languages_of_one(language);
    int count = 0;
    int refused = 0;
    for (char line[TEXT_BYTES(MAX_CLUE_LENGTH)]; fgets(line, sizeof line, stdin); count++) {
        line[strcspn(line, "\r\n")] = '\0';
        bool is_rude = are_names ? name_is_rude(&table, line) : text_is_rude(&table, line);
        printf("%s\t%s\n", is_rude ? "refused" : "passed", line);
        refused += is_rude;
    }
    fprintf(stderr, "%d of %d refused\n", refused, count);
    return 0;
}
