#include "games/activity/computer/guesser.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "games/activity/computer/clues.h"
#include "games/activity/computer/paper.h"

typedef struct {
    int pause_ms;
    // How far down its ranking it goes before it is lost.
    int ideas;
    // Of the turns in which another computer performs.
    int muddled_percent;
} Manner;

static const Manner MANNERS[SKILL_COUNT] = {
    [SKILL_EASY] = {5000, 3, 55},
    [SKILL_MEDIUM] = {3500, 5, 35},
    [SKILL_HARD] = {2500, 8, 12},
};

enum {
    // Less ink than this, in the surface's units, is still a blank page.
    LEAST_INK = 500,
    MUDDLED_IDEAS = 3,
    // With a person beside it, it waits until this much of the timer is left.
    POLITE_PERCENT = 55,
};

static const float LEAST_CHANCE = 0.008F;

static bool look_at_paper(const TurnSight *sight, const InkLog *ink, Hunch *hunches) {
    Paper *paper = paper_read(ink);
    bool has_seen = paper->length >= LEAST_INK && things_recognise(sight->language, paper, hunches);
    free(paper);
    return has_seen;
}

static bool read_clues(const TurnSight *sight, Hunch *hunches) {
    Buffer text = {0};
    for (size_t i = 0; i < json_array_size(sight->clues); i++) {
        const json_t *clue = json_object_get(json_array_get(sight->clues, i), "text");
        buffer_format(&text, "%s. ", json_string_value(clue));
    }
    clues_rank(sight->language, text.data, hunches);
    buffer_free(&text);
    return true;
}

static bool was_said(const TurnSight *sight, const char *term) {
    for (size_t i = 0; i < json_array_size(sight->guesses); i++) {
        const json_t *text = json_object_get(json_array_get(sight->guesses, i), "text");
        if (term_is_same(json_string_value(text), term)) {
            return true;
        }
    }
    return false;
}

// NULL if it has none left.
static const char *next_idea(const TurnGuesser *guesser, const TurnSight *sight,
                             const Hunch *hunches) {
    int first = guesser->is_muddled ? MUDDLED_IDEAS : 0;
    float least = guesser->is_muddled ? LEAST_CHANCE / 10 : LEAST_CHANCE;
    for (int i = first; i < first + MANNERS[sight->skill].ideas; i++) {
        if (hunches[i].chance >= least && !was_said(sight, hunches[i].term)) {
            return hunches[i].term;
        }
    }
    return NULL;
}

static void pause_for_thought(TurnGuesser *guesser, const TurnSight *sight,
                              const ComputerTurn *turn) {
    int64_t usual_ms = MANNERS[sight->skill].pause_ms;
    // A short timer would otherwise leave it no time for a second idea.
    int pause_ms = (int)(usual_ms < sight->timer_ms / 4 ? usual_ms : sight->timer_ms / 4);
    guesser->looks_at_ms =
        turn->now_ms + pause_ms * 3 / 4 + random_below(turn->random, pause_ms / 2);
}

json_t *turn_guesser_step(TurnGuesser *guesser, const TurnSight *sight, const ComputerTurn *turn) {
    int shown = sight->mode == MODE_DRAW ? turn->ink->count : (int)json_array_size(sight->clues);
    if (!guesser->has_begun && shown > 0) {
        guesser->has_begun = true;
        guesser->is_muddled = sight->computer_performs && random_below(turn->random, 100) <
                                                              MANNERS[sight->skill].muddled_percent;
        pause_for_thought(guesser, sight, turn);
    }
    bool gives_way =
        sight->has_person_beside && 100 * sight->ms_left > POLITE_PERCENT * sight->timer_ms;
    if (shown == 0 || shown == guesser->exhausted || gives_way ||
        turn->now_ms < guesser->looks_at_ms || !turn->effort->may_look) {
        return NULL;
    }
    turn->effort->has_looked = true;
    pause_for_thought(guesser, sight, turn);
    Hunch hunches[HUNCHES];
    if (!(sight->mode == MODE_DRAW ? look_at_paper(sight, turn->ink, hunches)
                                   : read_clues(sight, hunches))) {
        return NULL;
    }
    const char *idea = next_idea(guesser, sight, hunches);
    if (idea) {
        return json_pack("{ss ss}", "type", "guess", "text", idea);
    }
    guesser->exhausted = shown;
    return sight->is_stumped ? NULL : json_pack("{ss}", "type", "shrug");
}
