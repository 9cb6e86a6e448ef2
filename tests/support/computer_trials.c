#include "support/computer_trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/game.h"
#include "games/leglos/computer/guesser.h"
#include "games/wood/computer/matching.h"
#include "games/wood/computer/plan.h"
#include "games/wood/pictures.h"

enum {
    PIECE_MS = 1500,
    PATIENCE_MS = 15000,
    // A finger on a phone is less exact than the computer artist's hand.
    SHAKE = 50,
    SHAKE_DEGREES = 6,
};

typedef struct {
    Sight sight;
    // The tile that the wood shows, or 0.
    int answer;
} Trial;

static void add_sample(Samples *samples, Sample sample) {
    samples->items = reallocate(samples->items, (size_t)samples->count + 1, sizeof sample);
    samples->items[samples->count++] = sample;
}

Samples samples_left_out(void) {
    Samples samples = {0};
    for (int picture = 0; picture < PICTURE_COUNT; picture++) {
        for (int index = 0; index < layout_count(picture); index++) {
            add_sample(&samples, (Sample){*layout_at(picture, index), picture, index});
        }
    }
    return samples;
}

Samples samples_from_file(const char *path) {
    Samples samples = {0};
    FILE *file = fopen(path, "r");
    if (!file) {
        return samples;
    }
    char row[512];
    for (bool is_header = true; fgets(row, sizeof row, file); is_header = false) {
        char *rest = row;
        Sample sample = {.picture = picture_find(strsep(&rest, "\t")), .known_index = NONE};
        if (rest && sample.picture != NONE && layout_parse(strsep(&rest, "\n"), &sample.layout)) {
            add_sample(&samples, sample);
        } else if (!is_header) {
            samples.count = 0;
            break;
        }
    }
    fclose(file);
    return samples;
}

static Layout random_wood(Random *random, int reach) {
    int kinds[TOTAL_PIECES];
    int count = 0;
    for (int kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        for (int i = 0; i < FULL_SUPPLY[kind]; i++) {
            kinds[count++] = kind;
        }
    }
    random_shuffle(random, kinds, count);
    Layout layout = {.count = 2 + random_below(random, MAX_LAYOUT_PIECES - 1)};
    for (int i = 0; i < layout.count; i++) {
        Piece *piece = &layout.pieces[i];
        piece->kind = (PieceKind)kinds[i];
        piece->x = SURFACE_WIDTH / 2 + random_within(random, reach);
        piece->y = SURFACE_HEIGHT / 2 + random_within(random, reach);
        piece->angle = random_below(random, 360);
    }
    return layout;
}

Samples samples_of_random_wood(int count, int reach) {
    Random random = random_from_number(1);
    Samples samples = {0};
    while (samples.count < count) {
        add_sample(&samples, (Sample){random_wood(&random, reach), NONE, NONE});
    }
    return samples;
}

static Trial set_up(const Sample *sample, Random *random) {
    Trial trial = {0};
    Sight *sight = &trial.sight;
    sight->may_guess = true;
    sight->races_person = true;
    sight->artist_is_computer = sample->known_index != NONE;
    sight->round = sample->known_index;

    bool is_taken[PICTURE_COUNT] = {0};
    if (sample->picture != NONE) {
        is_taken[sample->picture] = true;
        trial.answer = 1 + random_below(random, TRIAL_TILES);
    }
    while (sight->tile_count < TRIAL_TILES) {
        bool is_answer = sight->tile_count + 1 == trial.answer;
        int picture = is_answer ? sample->picture : random_below(random, PICTURE_COUNT);
        if (is_answer || !is_taken[picture]) {
            is_taken[picture] = true;
            sight->tiles[sight->tile_count++].picture = picture;
        }
    }
    for (int i = 0; i < sample->layout.count; i++) {
        int x = random_within(random, SHAKE);
        int y = random_within(random, SHAKE);
        int degrees = random_within(random, SHAKE_DEGREES);
        sight->table[i] = piece_nudged(sample->layout.pieces[i], x, y, degrees);
    }
    return trial;
}

double trial_first_choice(Samples samples, int boards) {
    Random random = random_from_number(2);
    int right = 0;
    for (int run = 0; run < samples.count * boards; run++) {
        const Sample *sample = &samples.items[run / boards];
        Trial trial = set_up(sample, &random);
        Candidate candidates[TRIAL_TILES];
        for (int i = 0; i < TRIAL_TILES; i++) {
            candidates[i] =
                (Candidate){trial.sight.tiles[i].picture, i + 1, sample->known_index, 0};
        }
        candidates_score(candidates, TRIAL_TILES, trial.sight.table, sample->layout.count);
        candidates_sort(candidates, TRIAL_TILES);
        right += candidates[0].label == trial.answer;
    }
    return (double)right / (samples.count * boards);
}

// Returns the guess or 0, and sets `delay_ms` to its time after the last piece.
static int watch(Sight *sight, int piece_count, Random *random, int *delay_ms) {
    Guesser guesser = {0};
    int finished_ms = piece_count * PIECE_MS;
    for (int now_ms = 0; now_ms <= finished_ms + PATIENCE_MS; now_ms += TRIAL_STEP_MS) {
        sight->piece_count = now_ms < finished_ms ? now_ms / PIECE_MS : piece_count;
        int number = guesser_step(&guesser, sight, now_ms, random);
        if (number > 0) {
            *delay_ms = now_ms - finished_ms;
            return number;
        }
    }
    return 0;
}

Outcomes trial_watching(Samples samples, int boards, Skill skill) {
    Random random = random_from_number(3);
    Outcomes sums = {0};
    int runs = samples.count * boards;
    for (int run = 0; run < runs; run++) {
        const Sample *sample = &samples.items[run / boards];
        Trial trial = set_up(sample, &random);
        trial.sight.skill = skill;
        int delay_ms = 0;
        int number = watch(&trial.sight, sample->layout.count, &random, &delay_ms);
        if (number == 0) {
            sums.held_back++;
        } else if (number == trial.answer) {
            sums.right++;
            sums.delay_ms += delay_ms;
        } else {
            sums.wrong++;
        }
    }
    return (Outcomes){sums.right / runs, sums.wrong / runs, sums.held_back / runs,
                      sums.right > 0 ? sums.delay_ms / sums.right : 0};
}
