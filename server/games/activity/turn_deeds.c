#include "games/activity/turn_deeds.h"

#include "games/deeds.h"

enum {
    HARD_TERM_POINTS = 5,
};

// A deed with a picture is the better one to show, and then that of the harder term.
static Deed deed_for(const PastTurn *turn, const Play *play) {
    int picture = turn->inked_prompt == NONE ? NONE : deeds_picture_index(play);
    int merit = turn->points + (picture == NONE ? 0 : OPEN_ROUND_POINTS);
    return (Deed){.merit = merit, .term = turn->term, .picture = picture};
}

static void note(Play *play, Deed deed, int seat, DeedKind kind) {
    deed.seat = seat;
    deed.kind = kind;
    deeds_note(play, deed);
}

static DeedKind kind_of_miss(GuessVerdict verdict) {
    return verdict == GUESS_CLOSE ? DEED_CLOSE : DEED_TRIED;
}

// What was performed, typed and whispered, which no correction changes.
static void note_efforts(const Turn *turn, Deed deed, Play *play) {
    if (turn->was_begun) {
        note(play, deed, turn->performer, DEED_DARED);
    }
    for (int i = 0; i < turn->whispers.count; i++) {
        const Whisper *whisper = &turn->whispers.items[i];
        bool is_right = whisper->verdict == GUESS_RIGHT;
        note(play, deed, whisper->seat, is_right ? DEED_WHISPERED : kind_of_miss(whisper->verdict));
    }
    for (int i = 0; i < turn->guesses.count; i++) {
        const Line *guess = &turn->guesses.lines[i];
        if (guess->ruling.verdict != GUESS_RIGHT) {
            note(play, deed, guess->seat, kind_of_miss(guess->ruling.verdict));
        }
    }
}

static DeedKind kind_of_success(Mode mode) {
    if (mode == MODE_DRAW) {
        return DEED_DREW;
    }
    return mode == MODE_ACT ? DEED_ACTED : DEED_DESCRIBED;
}

void activity_note_outcome(const PastTurn *turn, Play *play) {
    const Outcome *outcome = &turn->outcome;
    Deed deed = deed_for(turn, play);
    deeds_begin_result(play);
    if (outcome->team == NONE) {
        return;
    }
    note(play, deed, turn->performer, kind_of_success(turn->mode));
    if (turn->points >= HARD_TERM_POINTS) {
        note(play, deed, turn->performer, DEED_HARD_TERM);
    }
    note(play, deed, outcome->guesser, DEED_GUESSED);
    const Seat *performer = roster_find(play->roster, turn->performer);
    if (performer && performer->team != outcome->team) {
        note(play, deed, outcome->guesser, DEED_SNATCHED);
    }
    SeatSet team = roster_of_team(play->roster, outcome->team);
    for (int i = 0; i < team.count; i++) {
        note(play, deed, team.numbers[i], DEED_TEAMED);
    }
}

void activity_note_turn(const Turn *turn, const PastTurn *past, Play *play) {
    note_efforts(turn, deed_for(past, play), play);
    activity_note_outcome(past, play);
}
