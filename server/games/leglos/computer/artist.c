#include "games/leglos/computer/artist.h"

#include "games/wood/computer/plan.h"

enum {
    // Long enough for people to see how the last picture ended.
    FIRST_MOVE_MS = 2200,
    PIECE_MS = 1200,
    // It slows down for the last pieces: an early guess saves them for another picture.
    LATE_PIECE_MS = 2000,
    PACE_SWING_MS = 300,
    SKIP_MS = 15000,
};

// Below this, a plan would waste wood that a later picture can use.
static const float GOOD_LIKENESS = 0.85F;

// An empty plan means that the wood can't show the picture.
static Plan plan_picture(const Sight *sight, int picture) {
    int index = layout_of_round(picture, sight->round);
    if (index == NONE) {
        return (Plan){0};
    }
    int supply_at_start[PIECE_KIND_COUNT];
    for (int kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        supply_at_start[kind] = sight->supply[kind];
    }
    for (int i = 0; i < sight->piece_count; i++) {
        supply_at_start[sight->table[i].kind]++;
    }
    Plan plan = plan_layout(layout_at(picture, index), supply_at_start);
    return plan.likeness >= GOOD_LIKENESS ? plan : (Plan){0};
}

// Skipping is only worth the guessers' wait if the next number is likely to be buildable.
static bool is_worth_another_number(const Sight *sight) {
    if (sight->last_was_unbuilt || sight->numbers_left == 0) {
        return false;
    }
    int open = 0;
    int buildable = 0;
    for (int i = 0; i < sight->tile_count; i++) {
        if (!sight->tiles[i].ruled_out) {
            open++;
            buildable += plan_picture(sight, sight->tiles[i].picture).count > 0;
        }
    }
    return 2 * buildable >= open;
}

static int wait_ms(const Plan *plan, int laid, Random *random) {
    if (laid == 0) {
        return FIRST_MOVE_MS;
    }
    if (laid >= plan->count) {
        return SKIP_MS;
    }
    bool is_late = 3 * laid >= 2 * plan->count;
    return (is_late ? LATE_PIECE_MS : PIECE_MS) + random_within(random, PACE_SWING_MS);
}

json_t *artist_step(Artist *artist, const Sight *sight, int64_t now_ms, Random *random) {
    int laid = sight->piece_count;
    bool is_scheduled = artist->is_ready && artist->seen_pieces == laid;
    if (sight->secret_number == 0 || (is_scheduled && now_ms < artist->due_ms)) {
        return NULL;
    }
    Plan plan = plan_picture(sight, sight->tiles[sight->secret_number - 1].picture);
    if (!is_scheduled) {
        *artist = (Artist){true, laid, now_ms + wait_ms(&plan, laid, random)};
        return NULL;
    }
    // The second test fails only if an update changed the layout in the middle of a picture.
    if (laid < plan.count && sight->supply[plan.pieces[laid].kind] > 0) {
        return lay_unsteadily(plan.pieces[laid], random);
    }
    bool goes_on = laid > 0 || is_worth_another_number(sight);
    return json_pack("{ss}", "type", goes_on ? "skip" : "give_up");
}
