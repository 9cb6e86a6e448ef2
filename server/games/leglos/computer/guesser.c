#include "games/leglos/computer/guesser.h"

#include <math.h>

#include "games/wood/computer/layouts.h"
#include "games/wood/computer/matching.h"

typedef struct {
    // The most by which it misjudges a tile's likeness.
    float max_bias;
    // From being sure to tapping.
    int reaction_ms;
    // Added while a person may still guess. A person who is the artist wants no waiting.
    int head_start_ms;
} Temper;

static const Temper TEMPERS[SKILL_COUNT] = {
    [SKILL_EASY] = {0.12F, 3000, 5000},
    [SKILL_MEDIUM] = {0.06F, 2000, 2000},
    [SKILL_HARD] = {0, 1400, 0},
};

// What a hunch needs to be acted on.
typedef struct {
    float clarity;
    float lead;
} Bar;

// The bar sinks from the first to the second while the artist pauses.
static const Bar WHILE_BUILDING = {0.46F, 0.08F};
static const Bar AFTER_PAUSE = {0.37F, 0};

// A heap of wood is somewhat like every picture, so this share of the usual likeness is no sign.
static const float USUAL_SHARE = 0.6F;

enum {
    // Between two pieces, a pause this short means nothing.
    USUAL_PAUSE_MS = 1500,
    LONG_PAUSE_MS = 6000,
    MIN_PIECES = 2,
    // Fewer pieces look like the start of anything, so they count only once the artist has stopped.
    TELLING_PIECES = 3,
    MAX_PACE_SWING_PERCENT = 30,
};

static void take_whims(Guesser *guesser, const Temper *temper, Random *random) {
    for (int i = 0; i < MAX_SEEN_TILES; i++) {
        guesser->bias[i] = temper->max_bias * (float)random_within(random, 100) / 100;
    }
    guesser->slowness_percent = 100 + random_within(random, MAX_PACE_SWING_PERCENT);
    guesser->is_ready = true;
}

static uint32_t wood_fingerprint(const Sight *sight) {
    uint32_t hash = 0;
    for (int i = 0; i < sight->piece_count; i++) {
        const Piece *piece = &sight->table[i];
        const int parts[] = {(int)piece->kind + 1, piece->x, piece->y, piece->angle};
        for (int part = 0; part < 4; part++) {
            hash = (hash ^ (uint32_t)parts[part]) * 16777619U;
        }
    }
    return hash;
}

static uint32_t tiles_fingerprint(const Sight *sight) {
    uint32_t bits = 0;
    for (int i = 0; i < sight->tile_count; i++) {
        bits = bits << 1 | sight->tiles[i].ruled_out;
    }
    return bits;
}

static int list_candidates(const Sight *sight, Candidate *candidates) {
    int count = 0;
    for (int i = 0; i < sight->tile_count; i++) {
        int picture = sight->tiles[i].picture;
        if (!sight->tiles[i].ruled_out) {
            int replayed =
                sight->artist_is_computer ? layout_of_round(picture, sight->round) : NONE;
            candidates[count++] = (Candidate){picture, i + 1, replayed, 0};
        }
    }
    return count;
}

static float clarity_of(const Candidate *candidates, int count) {
    float best = 0;
    float sum = 0;
    for (int i = 0; i < count; i++) {
        best = fmaxf(best, candidates[i].likeness);
        sum += candidates[i].likeness;
    }
    return count > 1 ? best - USUAL_SHARE * (sum - best) / (float)(count - 1) : best;
}

static Hunch look(const Guesser *guesser, const Sight *sight) {
    Candidate candidates[MAX_SEEN_TILES] = {0};
    int count = list_candidates(sight, candidates);
    candidates_score(candidates, count, sight->table, sight->piece_count);
    // A bias muddles which tile it is, but never makes a mess look like a picture.
    float clarity = clarity_of(candidates, count);
    for (int i = 0; i < count; i++) {
        candidates[i].likeness += guesser->bias[candidates[i].label - 1];
    }
    candidates_sort(candidates, count);
    return (Hunch){candidates[0].label, clarity, candidates[0].likeness - candidates[1].likeness};
}

static void keep_watching(Guesser *guesser, const Sight *sight, int64_t now_ms) {
    uint32_t wood = wood_fingerprint(sight);
    uint32_t tiles = tiles_fingerprint(sight);
    if (wood != guesser->seen_wood) {
        guesser->wood_changed_ms = now_ms;
    }
    if (wood != guesser->seen_wood || tiles != guesser->seen_tiles) {
        guesser->hunch = look(guesser, sight);
    }
    guesser->seen_wood = wood;
    guesser->seen_tiles = tiles;
}

static bool is_sure(const Hunch *hunch, int piece_count, int64_t pause_ms) {
    if (piece_count < TELLING_PIECES && pause_ms < LONG_PAUSE_MS) {
        return false;
    }
    float daring = (float)(pause_ms - USUAL_PAUSE_MS) / (LONG_PAUSE_MS - USUAL_PAUSE_MS);
    daring = fmaxf(0, fminf(daring, 1));
    float caution = 1 - daring;
    return hunch->clarity >= caution * WHILE_BUILDING.clarity + daring * AFTER_PAUSE.clarity &&
           hunch->lead >= caution * WHILE_BUILDING.lead + daring * AFTER_PAUSE.lead;
}

int guesser_step(Guesser *guesser, const Sight *sight, int64_t now_ms, Random *random) {
    if (!sight->may_guess || sight->piece_count < MIN_PIECES) {
        return 0;
    }
    const Temper *temper = &TEMPERS[sight->skill];
    if (!guesser->is_ready) {
        take_whims(guesser, temper, random);
    }
    keep_watching(guesser, sight, now_ms);

    bool sure = is_sure(&guesser->hunch, sight->piece_count, now_ms - guesser->wood_changed_ms);
    int number = sure ? guesser->hunch.number : 0;
    if (number != guesser->chosen_number) {
        guesser->chosen_number = number;
        guesser->chosen_ms = now_ms;
    }
    int delay_ms = temper->reaction_ms + (sight->races_person ? temper->head_start_ms : 0);
    if (now_ms - guesser->chosen_ms < delay_ms * guesser->slowness_percent / 100) {
        return 0;
    }
    // The view hides a right guess while others may still tie, so it must not tap again at once.
    guesser->chosen_ms = now_ms;
    return number;
}
