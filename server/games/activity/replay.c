#include "games/activity/replay.h"

#include "base/text.h"
#include "games/activity/computer/computer.h"
#include "games/activity/needs.h"

static bool is_waiting(const Activity *game, int place, Term term) {
    return game->recap.words[place].fate == WORD_WAITING && !text_equal(term.text, game->turn.term);
}

// 0 for the words that suit the turn best.
static int misfit(const Turn *turn, Term term, const Play *play) {
    if (activity_is_for_computers(turn->performer, play->roster)) {
        return !computers_know(play->language, term.mode, term.text);
    }
    return activity_card_level(turn, play->roster) == CARDS_PICTURES &&
           !deck_picture_of(play->language, term.text);
}

static int pick_waiting(const Activity *game, Play *play) {
    int places[2][MAX_RECAP_WORDS];
    int counts[2] = {0};
    for (int place = 0; place < game->recap.count; place++) {
        Term term = recap_term(&game->recap, place, play);
        if (is_waiting(game, place, term)) {
            int rank = misfit(&game->turn, term, play);
            places[rank][counts[rank]++] = place;
        }
    }
    int best = counts[0] == 0;
    return counts[best] > 0 ? places[best][random_below(play->random, counts[best])] : NONE;
}

// A missed word is played as it was the first time, whatever the track shows.
bool replay_draw(Activity *game, Play *play) {
    Turn *turn = &game->turn;
    int place = pick_waiting(game, play);
    if (place == NONE) {
        return false;
    }
    Term term = recap_term(&game->recap, place, play);
    activity_write_card(turn, game->recap.words[place].card, term);
    turn->mode =
        activity_must_describe(game, turn->performer, play->roster) ? MODE_DESCRIBE : term.mode;
    turn->points = term.points;
    turn->is_replayed = true;
    turn->has_own_mode = true;
    return true;
}

WordsLeft replay_left(const Activity *game, const Play *play) {
    WordsLeft left = {0};
    for (int place = 0; place < game->recap.count; place++) {
        Term term = recap_term(&game->recap, place, play);
        if (is_waiting(game, place, term)) {
            left.count++;
            left.known += computers_know(play->language, term.mode, term.text);
        }
    }
    return left;
}
