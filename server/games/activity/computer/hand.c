#include "games/activity/computer/hand.h"

#include <math.h>
#include <stdlib.h>

#include "base/json.h"
#include "base/memory.h"
#include "base/tsv.h"
#include "games/activity/computer/things.h"
#include "games/ink.h"

enum {
    // A sketch's coordinates run from 0 to this.
    SKETCH_SIZE = 240,
    DRAWN_SIZE = 2400,
    // Between two points, in the surface's units.
    STEP = 45,
    STEP_MS = 60,
    PEN_UP_MS = 400,
    // The sketch is finished within this much of the timer.
    DRAWING_PERCENT = 45,
    MEDIUM_PEN = 1,
};

typedef struct {
    Dot *dots;
    int count;
    int strokes;
    // Makes this drawing differ from others of the same sketch.
    float whim;
} Path;

// Slow waves bend the shape, and a quick one makes the line tremble.
static void add_unsteadily(Path *path, float x, float y, bool begins_line) {
    float time = (float)path->count;
    float tilt = 0.06F * sinf(path->whim);
    float across = x + tilt * y + 35 * sinf(y / 430 + path->whim) + 7 * sinf(time * 0.7F);
    float down = y - tilt * x + 35 * sinf(x / 370 + 2 * path->whim) + 7 * sinf(time * 0.45F);
    path->dots = grow_array(path->dots, (size_t)path->count, sizeof(Dot));
    path->dots[path->count++] =
        (Dot){SURFACE_WIDTH / 2.0F + across, SURFACE_HEIGHT / 2.0F + down, begins_line};
    path->strokes += begins_line;
}

static void add_line(Path *path, Dot from, Dot to) {
    int steps = (int)(hypotf(to.x - from.x, to.y - from.y) / STEP) + 1;
    for (int step = 1; step <= steps; step++) {
        float along = (float)step / (float)steps;
        add_unsteadily(path, from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along,
                       false);
    }
}

static float read_from_centre(char **text) {
    return ((float)strtol(*text, text, 10) / SKETCH_SIZE - 0.5F) * DRAWN_SIZE;
}

// A sketch is "x y x y ...", with | between its strokes.
static Path path_of(const TurnSight *sight) {
    const Tsv *sketches = tsv_of_asset(&PACKAGED_ASSETS, "sketches.tsv");
    const char *name = things_name_of(sight->language, sight->term);
    int row = name ? tsv_find(sketches, 0, name) : NONE;
    char *text = (char *)(row == NONE ? "" : tsv_cell(sketches, (size_t)row, 1));
    Path path = {.whim = (float)(sight->prompt % 1000)};
    for (Dot last = {0}; *text;) {
        Dot dot = {.begins_line = path.count == 0 || *text == '|'};
        text += *text == '|';
        dot.x = read_from_centre(&text);
        dot.y = read_from_centre(&text);
        if (dot.begins_line) {
            add_unsteadily(&path, dot.x, dot.y, true);
        } else {
            add_line(&path, last, dot);
        }
        last = dot;
    }
    return path;
}

// The points from `first` on, up to `most` of them or the end of their stroke.
static json_t *batch_of(const Path *path, int first, int most) {
    int stroke = NONE;
    int from = 0;
    for (int i = 0; i <= first; i++) {
        stroke += path->dots[i].begins_line;
        from = path->dots[i].begins_line ? 0 : from + 1;
    }
    json_t *batch = json_pack("{ss si si si si}", "type", "ink", "stroke", stroke, "from", from,
                              "color", 0, "width", MEDIUM_PEN);
    json_t *points = put_array(batch, "points");
    int end = first + most < path->count ? first + most : path->count;
    for (int i = first; i < end && (i == first || !path->dots[i].begins_line); i++) {
        json_array_append_new(points, json_integer(lroundf(path->dots[i].x)));
        json_array_append_new(points, json_integer(lroundf(path->dots[i].y)));
    }
    return batch;
}

json_t *hand_draw_on(const TurnSight *sight, const InkLog *ink, Effort *effort) {
    Path path = path_of(sight);
    json_t *batch = NULL;
    if (path.dots && ink->point_count < path.count) {
        int64_t allowed_ms = sight->timer_ms * DRAWING_PERCENT / 100;
        int64_t usual_ms = (int64_t)path.count * STEP_MS + (int64_t)path.strokes * PEN_UP_MS;
        int haste = (int)(usual_ms / allowed_ms) + 1;
        batch = batch_of(&path, ink->point_count, haste);
        int next = ink->point_count + (int)json_array_size(json_object_get(batch, "points")) / 2;
        bool lifts_pen = next < path.count && path.dots[next].begins_line;
        effort->rest_ms = lifts_pen ? PEN_UP_MS / haste + 1 : STEP_MS;
    }
    free(path.dots);
    return batch;
}

json_t *hand_draw_all(const Language *language, const char *term) {
    Path path = path_of(&(TurnSight){.language = language, .term = term});
    json_t *batches = json_array();
    for (int i = 0; i < path.count; i++) {
        if (path.dots[i].begins_line) {
            json_array_append_new(batches, batch_of(&path, i, path.count));
        }
    }
    free(path.dots);
    return batches;
}
