#include <stdio.h>
#include <stdlib.h>

#include "base/json.h"
#include "cli/commands.h"
#include "cli/guessing.h"
#include "games/activity/computer/paper.h"
#include "games/activity/computer/things.h"

static const char USAGE[] =
    "Usage: sandglass drawings guess [--language L] < FILE\n"
    "       sandglass drawings terms [--language L]\n"
    "\n"
    "guess prints the computer's five best terms for each line, best first. A line is:\n"
    "  {\"strokes\": [[x, y, x, y, ...], ...]}\n"
    "x is 0 to 4000, and y is 0 to 3000. terms prints all that it can recognise.\n";

static bool read_coordinate(const json_t *value, int most, int *coordinate) {
    double number = json_number_value(value);
    bool is_sound = json_is_number(value) && number >= 0 && number <= most;
    *coordinate = is_sound ? (int)number : 0;
    return is_sound;
}

// It goes through a log, as a player's would. Returns what is wrong, or NULL.
static const char *add_stroke(InkLog *log, const json_t *coordinates, int stroke) {
    if (!json_is_array(coordinates) || json_array_size(coordinates) % 2 != 0) {
        return "a stroke must be a list of x and y in turn";
    }
    for (size_t i = 0; i < json_array_size(coordinates); i += 2) {
        InkBatch batch = {.stroke = stroke, .from = NONE, .point_count = 1};
        int *point = batch.coordinates;
        if (!read_coordinate(json_array_get(coordinates, i), SURFACE_WIDTH, &point[0]) ||
            !read_coordinate(json_array_get(coordinates, i + 1), SURFACE_HEIGHT, &point[1])) {
            return "x must be 0 to 4000, and y 0 to 3000";
        }
        if (ink_log_add(log, &batch) != ACCEPTED) {
            return "the drawing has too many points";
        }
    }
    return NULL;
}

static const char *guess(const Language *language, const char *line, const char **best) {
    json_t *drawing = json_loads(line, 0, NULL);
    const json_t *strokes = json_object_get(drawing, "strokes");
    const char *problem = json_is_array(strokes) ? NULL : "it must be JSON with a list \"strokes\"";
    InkLog log = {0};
    for (size_t i = 0; i < json_array_size(strokes) && !problem; i++) {
        problem = add_stroke(&log, json_array_get(strokes, i), (int)i);
    }
    Paper *paper = paper_read(&log);
    Hunch hunches[HUNCHES] = {0};
    things_recognise(language, paper, hunches);
    for (int i = 0; i < PRINTED_GUESSES; i++) {
        best[i] = hunches[i].term;
    }
    free(paper);
    ink_log_free(&log);
    json_decref(drawing);
    return problem;
}

static void print_terms(const Language *language) {
    for (int i = 0; i < things_count(language); i++) {
        puts(things_at(language, i).term);
    }
}

int cli_drawings(int argc, char **argv) {
    return guessing_run(&(Guessing){USAGE, guess, print_terms}, argc, argv);
}
