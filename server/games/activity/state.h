// The state of Activity Junior, and what follows from it. Rule ids: docs/reference/rules.md.
#pragma once

#include "games/activity/clock.h"
#include "games/activity/piles.h"
#include "games/activity/recap.h"
#include "games/activity/transcript.h"
#include "games/activity/whispers.h"
#include "games/picture_list.h"
#include "games/rotation.h"
#include "games/skill.h"
#include "games/timer.h"

enum {
    MIN_TEAM_SIZE = 2,
    MAX_TOGETHER_SIZE = 3,
    ACTIVITY_SECONDS = 60,
    ALL_MODES = (1 << MODE_COUNT) - 1,
    FULL_FINISH = 49,
    SHORT_FINISH = 25,
};

typedef enum {
    ACTIVITY_READY,
    ACTIVITY_PERFORM,
    ACTIVITY_RESULT,
    ACTIVITY_OVER,
} ActivityPhase;

typedef enum {
    MEDIUM_ROOM,
    MEDIUM_SCREEN,
} Medium;

typedef enum {
    DECK_BUILT_IN,
    DECK_MIXED,
    DECK_OWN,
} DeckChoice;

typedef enum {
    ENDS_WITH_FINISH,
    // Each of the group's own terms has had a turn.
    ENDS_WITH_WORDS,
    ENDS_WITH_PERFORMERS,
} Ending;

extern const char *const ACTIVITY_PHASE_NAMES[];
extern const char *const MEDIUM_NAMES[];

typedef struct {
    int seconds;
    int short_track;
    // A bit for each Mode in play.
    int modes;
    int swap;
    DeckChoice deck;
    Ending ends_with;
    int together;
    int turns;
    // A bit for each of TOPIC_NAMES. With none, the whole deck is in play.
    int topics;
    int all_open;
    // NONE for a game that isn't timed.
    int minutes;
    // The next game is of the last one's missed words. Starting it switches this off.
    int replay_missed;
    Skill level;
    // The next game is a sprint of these.
    PictureList pictures;
} ActivitySettings;

typedef struct {
    // Indexed by position, up to the finish.
    Mode spaces[FULL_FINISH + 1];
    int finish;
} Track;

typedef struct {
    // Where the finish ends nothing, it counts on beyond it.
    int position;
    Rotation performer;
    int turns_dealt;
} Team;

typedef struct {
    // NONE if nobody guessed it.
    int team;
    int guesser;
    // Where that team stood before.
    int from;
    // It is no longer the turn's first outcome.
    bool is_corrected;
} Outcome;

typedef struct {
    int team;
    int performer;
    Mode mode;
    int points;
    // NONE in a turn that an earlier release dealt.
    int card;
    char term[TEXT_BYTES(MAX_TERM_LENGTH)];
    // From a group's list. These two may be empty.
    char hint[TEXT_BYTES(MAX_HINT_LENGTH)];
    char answers[TEXT_BYTES(MAX_ANSWERS_LENGTH)];
    // The term is one that the last game missed.
    bool is_replayed;
    // The mode came with the term, and not from the track.
    bool has_own_mode;
    bool swapped;
    // Those who have handed this turn on.
    SeatSet declined;
    Medium medium;
    Timer timer;
    bool was_begun;
    int partly_count;
    // The guessers who have said that they are lost, and haven't guessed since.
    SeatSet stumped;
    Transcript guesses;
    Transcript clues;
    Whispers whispers;
    Outcome outcome;
    // The team that typed the right guess, or NONE.
    int typed_by;
} Turn;

// What is needed of a turn that has been left, to correct it.
typedef struct {
    // Until the next timer starts.
    bool is_open_to_correction;
    int performer;
    Mode mode;
    int points;
    char term[TEXT_BYTES(MAX_TERM_LENGTH)];
    // A bit for each team.
    unsigned guessing_teams;
    Outcome outcome;
    // The prompt of its picture, or NONE.
    int inked_prompt;
    // No earlier turn missed the term, so the recap follows this outcome.
    bool decides_word;
} PastTurn;

typedef struct {
    ActivitySettings settings;
    SeenCards seen;
    ActivityPhase phase;
    Track track;
    Team teams[MAX_TEAMS];
    int turn_number;
    Turn turn;
    PastTurn last_turn;
    GameClock clock;
    Recap recap;
    // The game is of the last one's missed words, and ends with them.
    bool is_replay;
    // Empty unless the game is a sprint.
    PictureList sprint;
    // Who has had a turn in this game, and in the one before.
    SeatSet performed;
    SeatSet performed_before;
    // The terms that the game's end waits for, apart from the one in play.
    int words_left;
    // Computers know none of those, so their turns are left out.
    bool needs_people;
} Activity;

// The kinds of turn that a roster makes for.
typedef struct {
    bool has_people;
    bool has_computers;
} Lineups;

// A team that has lost all but one player sits out (A1).
bool activity_team_plays(const Roster *roster, int team);
int activity_playing_teams(const Roster *roster);
bool activity_is_open(const Activity *game, const Roster *roster);
bool activity_team_has_computer(const Roster *roster, int team);
// Whether all the performer's teammates are computers.
bool activity_only_computers_guess(const Turn *turn, const Roster *roster);
// Whether a computer would have to perform this seat's term, or guess it unaided.
bool activity_is_for_computers(int performer, const Roster *roster);
Lineups activity_lineups(const Roster *roster);
CardLevel activity_card_level(const Turn *turn, const Roster *roster);
void activity_write_card(Turn *turn, int card, Term term);
// Whether the finish ends the game.
bool activity_is_race(const Activity *game);
bool activity_may_swap(const Activity *game);
bool activity_uses_surface(const Turn *turn);
bool activity_team_may_guess(const Activity *game, int team, const Roster *roster);
// A bit for each team that may guess.
unsigned activity_guessing_teams(const Activity *game, const Roster *roster);
// Whether the result is a right guess that a rival of the performer typed.
bool activity_rival_typed_it(const Activity *game);
// The turn before this one while the host can still correct it, or else NULL.
const PastTurn *activity_last_turn(const Activity *game);
// The teammates to whom the turn can be handed now.
SeatSet activity_deputies(const Activity *game, const Roster *roster);
