#include "games/activity/activity.h"

#include "base/text.h"
#include "games/activity/cards.h"
#include "games/activity/flow.h"
#include "games/activity/needs.h"
#include "games/activity/own_cards.h"
#include "games/activity/result.h"
#include "games/activity/turn_order.h"
#include "games/activity/wording.h"
#include "words/family_filter.h"

enum {
    PERFORMER = FIRST_SEAT_ROLE,
    NEXT_PERFORMER = FIRST_SEAT_ROLE << 1,
    GUESSER = FIRST_SEAT_ROLE << 2,
    // The performer, as long as the result is theirs to set.
    JUDGE = FIRST_SEAT_ROLE << 3,
    WHISPERER = FIRST_SEAT_ROLE << 4,
};

// A6, A10. Returns the seat's team if the seat may guess, or else NONE.
static int guessing_team(const Activity *game, int number, const Roster *roster) {
    const Seat *seat = roster_find(roster, number);
    bool may_guess =
        seat && number != game->turn.performer && activity_team_may_guess(game, seat->team, roster);
    return may_guess ? seat->team : NONE;
}

unsigned activity_roles(const void *state, int seat, const Roster *roster) {
    const Activity *game = state;
    bool performs = seat == game->turn.performer;
    bool judges = performs && game->phase != ACTIVITY_READY && !activity_rival_typed_it(game);
    bool guesses = guessing_team(game, seat, roster) != NONE;
    return (performs ? PERFORMER : 0) | (judges ? JUDGE : 0) |
           (seat == activity_next_performer(game, roster) ? NEXT_PERFORMER : 0) |
           (guesses ? GUESSER : 0) | (!performs && !guesses ? WHISPERER : 0);
}

static Refusal swap(void *state, Move *move, Play *play) {
    Activity *game = state;
    if (move->refusal) {
        return move->refusal;
    }
    if (!activity_may_swap(game) || !cards_swap(game, play)) {
        return REFUSED_NO_SWAP;
    }
    game->turn.swapped = true;
    activity_count_words_left(game, play);
    return ACCEPTED;
}

static Refusal describe_instead(void *state, Move *move, Play *play) {
    Activity *game = state;
    if (move->refusal || !own_cards_may_describe(game, play)) {
        return move->refusal ? move->refusal : REFUSED_NOT_NOW;
    }
    card_set_put(&game->seen.described, game->turn.card, true);
    game->turn.mode = MODE_DESCRIBE;
    game->turn.has_own_mode = true;
    return ACCEPTED;
}

// A12
static Refusal begin(void *state, Move *move, Play *play) {
    Activity *game = state;
    Turn *turn = &game->turn;
    Medium usual = turn->mode == MODE_DRAW ? MEDIUM_SCREEN : MEDIUM_ROOM;
    turn->medium = fields_choice_or(move->fields, "medium", MEDIUM_NAMES, usual);
    // They can't see into the room.
    if (turn->mode == MODE_DRAW && activity_only_computers_guess(turn, play->roster)) {
        turn->medium = MEDIUM_SCREEN;
    }
    if (!move->refusal) {
        turn->timer = timer_full(activity_turn_seconds(game, play->roster));
        timer_run(&turn->timer, play->now_ms);
        turn->was_begun = true;
        game->phase = ACTIVITY_PERFORM;
        game->last_turn.is_open_to_correction = false;
    }
    return move->refusal;
}

// A20
static Refusal delegate(void *state, Move *move, Play *play) {
    int teammate = fields_int(move->fields, "to", 0, MAX_SERIAL);
    SeatSet deputies = activity_deputies(state, play->roster);
    if (move->refusal || !seat_set_has(&deputies, teammate)) {
        return move->refusal ? move->refusal : REFUSED_NO_TEAMMATE;
    }
    activity_delegate_turn(state, teammate, play);
    return ACCEPTED;
}

// A16
static Refusal give_up(void *state, Move *move, Play *play) {
    if (!move->refusal) {
        activity_settle_turn(state, NONE, NONE, play);
    }
    return move->refusal;
}

// A7
static Refusal partly(void *state, Move *move, Play *play) {
    (void)play;
    Activity *game = state;
    game->turn.partly_count++;
    return move->refusal;
}

static Refusal shrug(void *state, Move *move, Play *play) {
    (void)play;
    Activity *game = state;
    seat_set_add(&game->turn.stumped, move->seat);
    return move->refusal;
}

static Refusal guess(void *state, Move *move, Play *play) {
    Activity *game = state;
    Turn *turn = &game->turn;
    char text[TEXT_BYTES(MAX_GUESS_LENGTH)];
    if (!text_clean(fields_text(move->fields, "text"), MAX_GUESS_LENGTH, text)) {
        return REFUSED_BAD_TEXT;
    }
    if (game->phase != ACTIVITY_PERFORM) {
        return REFUSED_NOT_NOW;
    }
    int team = guessing_team(game, move->seat, play->roster);
    if (team == NONE) {
        return REFUSED_NOT_A_GUESSER;
    }
    GuessRuling ruling = turn_judge_guess(turn, text, play);
    if (ruling.verdict != GUESS_RIGHT && play->family_filter && text_is_rude(&play->spoken, text)) {
        return REFUSED_RUDE;
    }
    transcript_add(&turn->guesses, (Line){turn->guesses.total, move->seat, ruling}, text);
    seat_set_remove(&turn->stumped, move->seat);
    put_text(move->reply, "verdict", GUESS_VERDICT_NAMES[ruling.verdict]);
    if (ruling.verdict == GUESS_RIGHT) {
        turn->typed_by = team;
        activity_settle_turn(game, team, move->seat, play);
    }
    return ACCEPTED;
}

// A22. The answer is the same whether it is right or not.
static Refusal whisper(void *state, Move *move, Play *play) {
    Turn *turn = &((Activity *)state)->turn;
    Whisper said = {.seat = move->seat};
    if (!text_clean(fields_text(move->fields, "text"), MAX_GUESS_LENGTH, said.text)) {
        return REFUSED_BAD_TEXT;
    }
    if (move->refusal) {
        return move->refusal;
    }
    said.verdict = turn_judge_guess(turn, said.text, play).verdict;
    if (said.verdict != GUESS_RIGHT && play->family_filter &&
        text_is_rude(&play->spoken, said.text)) {
        return REFUSED_RUDE;
    }
    whispers_set(&turn->whispers, &said);
    return ACCEPTED;
}

// A8
static Refusal referee(const Turn *turn, const char *clue, bool confirmed, Move *move,
                       const Play *play) {
    ClueRuling ruling = turn_judge_clue(turn, clue, play);
    if (ruling.verdict == CLUE_ALLOWED || (ruling.verdict == CLUE_DOUBTFUL && confirmed)) {
        return ACCEPTED;
    }
    put_text(move->reply, "word", ruling.word);
    return ruling.verdict == CLUE_FORBIDDEN ? REFUSED_FORBIDDEN_WORD : REFUSED_DOUBTFUL_WORD;
}

static Refusal clue(void *state, Move *move, Play *play) {
    Activity *game = state;
    Turn *turn = &game->turn;
    char text[TEXT_BYTES(MAX_CLUE_LENGTH)];
    bool confirmed = fields_bool_or(move->fields, "confirmed", false);
    if (!text_clean(fields_text(move->fields, "text"), MAX_CLUE_LENGTH, text)) {
        return REFUSED_BAD_TEXT;
    }
    if (move->refusal) {
        return move->refusal;
    }
    // A7, A9
    if (turn->mode != MODE_DESCRIBE) {
        return REFUSED_NOT_NOW;
    }
    if (play->family_filter && text_is_rude(&play->spoken, text)) {
        return REFUSED_RUDE;
    }
    transcript_add(&turn->clues, (Line){.index = turn->clues.total}, text);
    return referee(turn, text, confirmed, move, play);
}

// Says to a performer who isn't the judge why not.
static Refusal check_judge(const Activity *game, const Move *move) {
    if (move->refusal == REFUSED_NOT_YOUR_TURN && move->seat == game->turn.performer) {
        return game->phase == ACTIVITY_READY ? REFUSED_NOT_NOW : REFUSED_HOST_ONLY;
    }
    bool has_no_result = game->phase == ACTIVITY_READY && !activity_last_turn(game);
    return !move->refusal && has_no_result ? REFUSED_NOT_NOW : move->refusal;
}

static bool may_have_guessed(int team, int guesser, unsigned teams, int performer,
                             const Roster *roster) {
    if (team == NONE || !(teams & 1U << team)) {
        return team == NONE && guesser == NONE;
    }
    const Seat *seat = roster_find(roster, guesser);
    return guesser == NONE || (seat && seat->team == team && guesser != performer);
}

// A18
static Refusal award(void *state, Move *move, Play *play) {
    Activity *game = state;
    const PastTurn *past = activity_last_turn(game);
    int team = fields_index(move->fields, "team", MAX_TEAMS - 1);
    int guesser = fields_index_or_none(move->fields, "guesser", MAX_SERIAL);
    // `begin` keeps the prompt, so only this tells a late correction from an early award.
    int number = game->turn_number - (past ? 1 : 0);
    if (fields_int_or(move->fields, "turn", 0, MAX_SERIAL, number) != number) {
        return REFUSED_OLD_PROMPT;
    }
    Refusal refusal = check_judge(game, move);
    if (refusal) {
        return refusal;
    }
    unsigned teams = past ? past->guessing_teams : activity_guessing_teams(game, play->roster);
    int performer = past ? past->performer : game->turn.performer;
    if (!may_have_guessed(team, guesser, teams, performer, play->roster)) {
        return REFUSED_NOT_A_GUESSER;
    }
    if (past) {
        activity_correct_last_turn(game, team, guesser, play);
        activity_follow_pieces(game, play);
    } else {
        activity_settle_turn(game, team, guesser, play);
    }
    return ACCEPTED;
}

static Refusal next(void *state, Move *move, Play *play) {
    Activity *game = state;
    Refusal refusal = game->phase == ACTIVITY_RESULT ? move->refusal : REFUSED_NOT_NOW;
    if (!refusal) {
        activity_next_turn(game, play);
    }
    return refusal;
}

enum {
    READY = IN_PHASE(ACTIVITY_READY),
    PERFORM = IN_PHASE(ACTIVITY_PERFORM),
    RESULT = IN_PHASE(ACTIVITY_RESULT),
};

const MoveRule ACTIVITY_MOVES[] = {
    {"swap", PERFORMER, READY, swap},
    {"describe_instead", PERFORMER, READY, describe_instead},
    {"begin", PERFORMER, READY, begin},
    {"delegate", PERFORMER | ROLE_SKIPPER, READY, delegate},
    {"give_up", PERFORMER, PERFORM, give_up},
    {"partly", PERFORMER, PERFORM, partly},
    {"guess", GUESSER, PERFORM, guess},
    {"whisper", WHISPERER, PERFORM, whisper},
    {"shrug", GUESSER, PERFORM, shrug},
    {"clue", PERFORMER, PERFORM, clue},
    {"award", JUDGE | ROLE_HOST, READY | PERFORM | RESULT, award},
    {"pass", ROLE_SKIPPER, READY | PERFORM, give_up},
    {"next", PERFORMER | NEXT_PERFORMER | ROLE_ACTING_HOST, RESULT, next},
    {0},
};
