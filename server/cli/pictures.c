#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "cli/commands.h"
#include "games/wood/computer/matching.h"
#include "games/wood/pictures.h"

static const char USAGE[] =
    "Usage: sandglass pictures guess < FILE\n"
    "\n"
    "Prints pictures as the computer player ranks them for some wood, best first. It reads:\n"
    "  {\"pictures\": [\"house\", \"sun\"],\n"
    "   \"table\": [{\"kind\": \"large_disk\", \"x\": 2000, \"y\": 1500, \"angle\": 0}]}\n"
    "\n"
    "A table has up to 33 pieces. kind is large_disk, small_disk, long_stick or short_stick;\n"
    "x is 0 to 4000, y is 0 to 3000, and angle is 0 to 359.\n";

static int refuse(int status, const char *complaint, const char *subject) {
    fprintf(stderr, "sandglass pictures: %s%s (see sandglass pictures --help)\n", complaint,
            subject);
    return status;
}

static int print_ranking(const json_t *question) {
    if (!json_is_object(question)) {
        return refuse(EXIT_FAILURE, "the input must be a JSON object", "");
    }
    Fields fields = fields_of(question);
    const json_t *names = fields_array(&fields, "pictures", PICTURE_COUNT);
    Piece table[TOTAL_PIECES];
    int piece_count = pieces_read(&fields, "table", table, TOTAL_PIECES);
    if (!fields_ok(&fields)) {
        return refuse(EXIT_FAILURE, "missing or bad field: ", fields.bad_field);
    }

    Candidate candidates[PICTURE_COUNT];
    int count = (int)json_array_size(names);
    for (int i = 0; i < count; i++) {
        const char *name = json_string_value(json_array_get(names, (size_t)i));
        if (!name) {
            return refuse(EXIT_FAILURE, "pictures must be a list of names", "");
        }
        candidates[i] = (Candidate){.picture = picture_find(name), .label = i, .left_out = NONE};
        if (candidates[i].picture == NONE) {
            return refuse(EXIT_FAILURE, "unknown picture: ", name);
        }
    }
    candidates_score(candidates, count, table, piece_count);
    candidates_sort(candidates, count);
    for (int i = 0; i < count; i++) {
        puts(picture_name(candidates[i].picture));
    }
    return EXIT_SUCCESS;
}

int cli_pictures(int argc, char **argv) {
    if (text_equal(argv[argc - 1], "--help") || text_equal(argv[argc - 1], "-h")) {
        fputs(USAGE, stdout);
        return EXIT_SUCCESS;
    }
    if (argc != 2 || !text_equal(argv[1], "guess")) {
        return refuse(EXIT_USAGE, "the only verb is guess, and it reads stdin", "");
    }
    json_error_t error;
    json_t *question = json_loadf(stdin, 0, &error);
    if (!question) {
        return refuse(EXIT_FAILURE, "the input isn't JSON: ", error.text);
    }
    int status = print_ranking(question);
    json_decref(question);
    return status;
}
