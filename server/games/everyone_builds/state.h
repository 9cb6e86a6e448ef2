// The state of Everyone builds, and what follows from it. Rule ids are those of
// docs/reference/rules.md.
#pragma once

#include "games/timer.h"
#include "games/wood/board.h"
#include "games/wood/pieces.h"

enum {
    MIN_BUILDERS = 3,
    MAX_BUILDERS = 20,
    MOST_BUILDERS_FOR_BASIC_BOARD = 8,
    BUILD_SECONDS = 45,
    GUESS_SECONDS = 12,
    // About how long it takes to hear a piece put into words.
    TELLING_SECONDS = 4,
    REVEAL_SECONDS = 7,
    USUAL_BUILD_ROUNDS = 3,
    MAX_BUILD_ROUNDS = 9,
    THRIFT_BONUS = 2,
    // The sum of HALF_SUPPLY.
    FELT_PIECES = 17,
};

typedef enum {
    BUILDS_LOOK,
    BUILDS_BUILD,
    BUILDS_GUESS,
    BUILDS_REVEAL,
    BUILDS_TALLY,
    BUILDS_OVER,
} BuildsPhase;

extern const char *const BUILDS_PHASE_NAMES[];
extern const int HALF_SUPPLY[PIECE_KIND_COUNT];

typedef struct {
    int seconds;
    int rounds;
} BuildsSettings;

typedef struct {
    int seat;
    int total;
    // The part of it that is from this round.
    int gained;
} Score;

// One device's picture, or one computer's.
typedef struct {
    // NONE for a computer's.
    int device;
    // Never empty.
    SeatSet builders;
    // All who have seen its number, which includes those who have since moved to another device.
    SeatSet insiders;
    bool is_done;

    // Secret until it is shown.
    Piece pieces[FELT_PIECES];
    int piece_count;
    // Secret until it is revealed.
    int number;

    // What came of it.
    SeatSet solvers;
    SeatSet missers;
    bool has_convinced_half;
    bool has_bonus;
    // By the host. It has lost its pieces.
    bool is_wiped;
} Felt;

// One device's guess, or one computer's.
typedef struct {
    SeatSet seats;
    int number;
} TileGuess;

typedef struct {
    BuildsSettings settings;
    BuildsPhase phase;
    int round;
    // Of those who have scored.
    Score scores[MAX_BUILDERS];
    int score_count;
    SeenPictures seen;
    Board board;
    Timer timer;
    // How long the picture on show may be guessed.
    int guess_seconds;
    // Once they are built, in the order in which they are shown.
    Felt felts[MAX_BUILDERS];
    int felt_count;
    // How many have had their turn. While one is guessed, this is its index.
    int finished_count;
    // At the picture on show. Their numbers are secret until it is revealed.
    TileGuess guesses[MAX_BUILDERS];
    int guess_count;
} Builds;

// The picture that is being guessed or revealed, or NULL.
const Felt *builds_felt_on_show(const Builds *game);
// The index of the felt that the seat builds on in this round, or NONE.
int builds_felt_index(const Builds *game, int seat);
// The seat's guess at the picture on show, or NULL.
const TileGuess *builds_guess_of(const Builds *game, int seat);
Score builds_score_of(const Builds *game, int seat);
void builds_add_points(Builds *game, const SeatSet *seats, int points, const Roster *roster);

// P1: the seat, and those that share its device. A computer has one to itself.
SeatSet builds_partners(const Roster *roster, int seat);
// Whether the seat is the first of its partners, so that counting such seats counts devices.
bool builds_leads_partners(const Roster *roster, int seat);
// Whether the seat has yet to guess the picture on show.
bool builds_may_guess(const Builds *game, int seat, const Roster *roster);
// How many devices have yet to guess it.
int builds_count_undecided(const Builds *game, const Roster *roster);
