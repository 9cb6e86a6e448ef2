// Measures the figures in docs/reference/computer-players.md. Run it from the project's root.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "games/wood/computer/matching.h"
#include "games/wood/computer/shape.h"
#include "games/wood/pictures.h"
#include "support/computer_trials.h"

enum {
    BOARDS = 5,
    RANDOM_TABLES = 2000,
    TIMED_LOOKS = 2000,
};

static const char UNSEEN_FILE[] = "tests/fixtures/unseen-layouts.tsv";
static const float CLOSE_LIKENESS = 0.85F;

static double processor_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static bool has_close_sibling(const Sample *sample) {
    Shape own = shape_of(sample->layout.pieces, sample->layout.count, UPRIGHT);
    for (int index = 0; index < layout_count(sample->picture); index++) {
        const Layout *layout = layout_at(sample->picture, index);
        Shape sibling = shape_of(layout->pieces, layout->count, UPRIGHT);
        if (index != sample->known_index && shape_likeness(&own, &sibling) >= CLOSE_LIKENESS) {
            return true;
        }
    }
    return false;
}

static Samples without_close_siblings(Samples samples) {
    int kept = 0;
    for (int i = 0; i < samples.count; i++) {
        if (!has_close_sibling(&samples.items[i])) {
            samples.items[kept++] = samples.items[i];
        }
    }
    return (Samples){samples.items, kept};
}

static void report(const char *title, Samples samples) {
    bool has_answers = samples.items[0].picture != NONE;
    int boards = has_answers ? BOARDS : 1;
    printf("%s: %d tables, each on %d boards\n", title, samples.count, boards);
    if (has_answers) {
        printf("  first choice right %.1f%%\n", 100 * trial_first_choice(samples, boards));
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Outcomes outcomes = trial_watching(samples, boards, skill);
        printf("  %-6s held back %4.1f%%, wrong %4.1f%%", SKILL_NAMES[skill],
               100 * outcomes.held_back, 100 * outcomes.wrong);
        if (has_answers) {
            printf(", right %4.1f%% after %.1f s", 100 * outcomes.right, outcomes.delay_ms / 1000);
        }
        putchar('\n');
    }
    free(samples.items);
}

static int compare_times(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

// At the largest board, with every layout known.
static void time_looks(int piece_count) {
    Samples wood = samples_of_random_wood(TIMED_LOOKS + TOTAL_PIECES, 1000);
    double *times_ms = allocate(TIMED_LOOKS, sizeof *times_ms);
    for (int look = 0; look < TIMED_LOOKS; look++) {
        Piece table[TOTAL_PIECES];
        for (int i = 0; i < piece_count; i++) {
            table[i] = wood.items[look + i].layout.pieces[0];
        }
        Candidate candidates[MAX_SEEN_TILES];
        for (int i = 0; i < MAX_SEEN_TILES; i++) {
            candidates[i] = (Candidate){(look + 9 * i) % PICTURE_COUNT, i, NONE, 0};
        }
        double start_ms = processor_ms();
        candidates_score(candidates, MAX_SEEN_TILES, table, piece_count);
        candidates_sort(candidates, MAX_SEEN_TILES);
        times_ms[look] = processor_ms() - start_ms;
    }
    qsort(times_ms, TIMED_LOOKS, sizeof *times_ms, compare_times);
    printf("One look at %d pieces: median %.2f ms, 99th percentile %.2f ms, slowest %.2f ms\n",
           piece_count, times_ms[TIMED_LOOKS / 2], times_ms[TIMED_LOOKS * 99 / 100],
           times_ms[TIMED_LOOKS - 1]);
    free(times_ms);
    free(wood.items);
}

int main(void) {
    double start_ms = processor_ms();
    layout_count(0);
    printf("Reading the layouts, once: %.2f ms\n", processor_ms() - start_ms);
    time_looks(MAX_LAYOUT_PIECES);
    time_looks(TOTAL_PIECES);

    Samples unseen = samples_from_file(UNSEEN_FILE);
    if (unseen.count == 0) {
        fprintf(stderr, "Can't read %s. Run this from the project's root.\n", UNSEEN_FILE);
        return EXIT_FAILURE;
    }
    report("Left out", samples_left_out());
    report("Left out, with no close sibling", without_close_siblings(samples_left_out()));
    report("Unseen", unseen);
    report("Random wood, scattered", samples_of_random_wood(RANDOM_TABLES, 1400));
    report("Random wood, heaped", samples_of_random_wood(RANDOM_TABLES, 600));
    return EXIT_SUCCESS;
}
