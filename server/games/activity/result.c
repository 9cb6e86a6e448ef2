#include "games/activity/result.h"

#include "base/text.h"
#include "games/activity/turn_deeds.h"

// A6, A15, A16. A piece that has moved for this outcome first goes back.
static void move_piece(Activity *game, Outcome *outcome, int team, int points) {
    if (outcome->team != NONE) {
        game->teams[outcome->team].position = outcome->from;
    }
    outcome->team = team;
    outcome->from = NONE;
    if (team != NONE) {
        outcome->from = game->teams[team].position;
        int to = outcome->from + points;
        int end = activity_is_race(game) ? game->track.finish : MAX_SERIAL;
        game->teams[team].position = to < end ? to : end;
    }
}

// To confirm the same team again, or to name its guesser at last, changes no result.
static void correct(Activity *game, Outcome *outcome, int team, int guesser, int points) {
    if (team == outcome->team && guesser == NONE) {
        return;
    }
    bool takes_credit = outcome->guesser != NONE && outcome->guesser != guesser;
    outcome->is_corrected |= team != outcome->team || takes_credit;
    outcome->guesser = guesser;
    move_piece(game, outcome, team, points);
}

void activity_settle_turn(Activity *game, int team, int guesser, const Play *play) {
    Turn *turn = &game->turn;
    if (game->phase == ACTIVITY_RESULT) {
        correct(game, &turn->outcome, team, guesser, turn->points);
        return;
    }
    turn->outcome.guesser = guesser;
    move_piece(game, &turn->outcome, team, turn->points);
    timer_stop(&turn->timer, play->now_ms);
    game->phase = ACTIVITY_RESULT;
}

// Any guessed picture beats an unguessed one. Among those, a harder term is the greater feat.
static int merit_of(const PastTurn *turn) {
    return turn->outcome.team == NONE ? 0 : turn->points;
}

static void keep_picture(const PastTurn *turn, Play *play) {
    if (turn->inked_prompt == NONE) {
        return;
    }
    json_t *picture = append_object(play->gallery_pictures);
    put_text(picture, "kind", turn->mode == MODE_ACT ? "puppet" : "ink");
    put_text(picture, "term", turn->term);
    put_int(picture, "seat", turn->performer);
    put_int(picture, "merit", merit_of(turn));
    int guesser = turn->outcome.guesser;
    put_json(picture, "guesser_seats", json_ints(&guesser, guesser == NONE ? 0 : 1));
    put_index(picture, "team", turn->outcome.team);
    put_int(picture, "prompt", turn->inked_prompt);
}

static WordFate fate_of(const Outcome *outcome) {
    return outcome->team == NONE ? WORD_MISSED : WORD_GUESSED;
}

void activity_keep_turn(Activity *game, Play *play) {
    const Turn *turn = &game->turn;
    PastTurn past = {
        .performer = turn->performer,
        .mode = turn->mode,
        .points = turn->points,
        .guessing_teams = activity_guessing_teams(game, play->roster),
        .outcome = turn->outcome,
        .inked_prompt = play->has_ink ? play->prompt : NONE,
    };
    text_copy(past.term, sizeof past.term, turn->term);
    keep_picture(&past, play);
    // A term without a result has not been revealed, and stays off the list.
    if (game->phase == ACTIVITY_RESULT) {
        PlayedWord word = {turn->card, turn->mode, turn->points, fate_of(&turn->outcome)};
        past.decides_word = recap_note(&game->recap, word, turn->term);
        if (turn->card >= FIRST_LISTED_TERM) {
            card_set_put(&game->seen.played, turn->card, true);
        }
        past.is_open_to_correction = true;
        game->last_turn = past;
        activity_note_turn(turn, &past, play);
    }
}

void activity_correct_last_turn(Activity *game, int team, int guesser, Play *play) {
    PastTurn *past = &game->last_turn;
    correct(game, &past->outcome, team, guesser, past->points);
    if (past->decides_word) {
        recap_set_fate(&game->recap, past->term, fate_of(&past->outcome));
    }
    keep_picture(past, play);
    play->amends_gallery = true;
    activity_note_outcome(past, play);
}
