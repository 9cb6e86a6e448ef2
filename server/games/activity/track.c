#include "games/activity/track.h"

#include <string.h>

#include "base/text.h"

// Each mode in play, once, in some order. A track of these has its symbols spread evenly.
typedef struct {
    int modes[MODE_COUNT];
    int count;
} Run;

static bool may_follow(const Run *run, const Run *previous) {
    if (run->count < MODE_COUNT) {
        return true;
    }
    bool repeats = memcmp(run->modes, previous->modes, sizeof run->modes) == 0;
    return !repeats && run->modes[0] != previous->modes[MODE_COUNT - 1];
}

static Run next_run(const Run *previous, Random *random) {
    Run run = *previous;
    do {
        random_shuffle(random, run.modes, run.count);
    } while (!may_follow(&run, previous));
    return run;
}

Track track_deal(const ActivitySettings *settings, Random *random) {
    Track track = {.finish = settings->short_track ? SHORT_FINISH : FULL_FINISH};
    Run run = {0};
    for (Mode mode = MODE_DRAW; mode < MODE_COUNT; mode++) {
        if (settings->modes & 1 << mode) {
            run.modes[run.count++] = mode;
        }
    }
    for (int position = 0; position <= track.finish; position++) {
        track.spaces[position] = MODE_NONE;
    }
    // Draw, unless it is switched off.
    track.spaces[0] = run.modes[0];
    int used = run.count;
    for (int position = MIN_POINTS; position < track.finish; position++) {
        if (used == run.count) {
            run = next_run(&run, random);
            used = 0;
        }
        track.spaces[position] = run.modes[used++];
    }
    return track;
}

Mode track_mode(const Track *track, int position) {
    Mode mode = track->spaces[position % (track->finish + 1)];
    return mode == MODE_NONE ? track->spaces[0] : mode;
}

json_t *track_json(const Track *track) {
    json_t *spaces = json_array();
    for (int position = 0; position <= track->finish; position++) {
        Mode mode = track->spaces[position];
        json_array_append_new(spaces,
                              mode == MODE_NONE ? json_null() : json_string(MODE_NAMES[mode]));
    }
    return spaces;
}

Track track_load(Fields *fields, const char *name) {
    const json_t *spaces = fields_array(fields, name, FULL_FINISH + 1);
    Track track = {.spaces = {MODE_NONE}};
    for (size_t i = 0; i < json_array_size(spaces); i++) {
        track.spaces[i] = text_index(MODE_NAMES, json_string_value(json_array_get(spaces, i)));
        track.finish = (int)i;
    }
    fields_require(fields, name, track.spaces[0] != MODE_NONE);
    return track;
}
