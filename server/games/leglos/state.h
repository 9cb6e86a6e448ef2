// The state of Leg los!, and what follows from it. Rule ids are those of docs/reference/rules.md.
#pragma once

#include "games/picture_list.h"
#include "games/rotation.h"
#include "games/skill.h"
#include "games/timer.h"
#include "games/wood/board.h"
#include "games/wood/pieces.h"

enum {
    MIN_PLAYERS = 3,
    MAX_PLAYERS = 6,
    LEGLOS_SECONDS = 120,
    GUESSING_CUBES = 9,
    TIE_WINDOW_MS = 400,
    TAKE_BACK_MS = 3000,
};

typedef enum {
    LEGLOS_LOOK,
    LEGLOS_BUILD,
    LEGLOS_TALLY,
    LEGLOS_OVER,
} LeglosPhase;

typedef enum {
    GUESSING_TAP,
    GUESSING_ALOUD,
} Guessing;

// Why a round ended.
typedef enum {
    END_UNKNOWN,
    END_TIME,
    END_WOOD,
    END_NUMBERS,
    END_CUBES,
    END_GAVE_UP,
    // The host ended it, or a player left.
    END_CUT_SHORT,
} RoundEnd;

extern const char *const LEGLOS_PHASE_NAMES[];
extern const char *const ROUND_END_NAMES[];
extern const char *const GUESSING_NAMES[];

typedef struct {
    int seconds;
    int advanced;
    Guessing guessing;
    int first_artist;
    Skill level;
    PictureList pictures;
} LeglosSettings;

typedef struct {
    int seat;
    // From the rounds before this one.
    int banked_score;
    bool was_artist;
    // A wrong guess is spent on this picture.
    bool is_out;
    // That guess's number, or NONE if it was a call.
    int wrong_number;
} Player;

// A wrong guess.
typedef struct {
    int seat;
    // NONE if it was a call.
    int number;
} Miss;

// A finished picture. Its pieces are the next `piece_count` after the earlier attempts' pieces.
typedef struct {
    int number;
    int piece_count;
    SeatSet guessers;
    // Those who tapped the right tile, whatever a correction has made of that.
    SeatSet tappers;
    bool is_corrected;
    Miss misses[MAX_PLAYERS];
    int miss_count;
    // It ended because nobody could guess any more.
    bool all_out;
    // By the host. Its pieces stay spent, but have lost their places.
    bool is_wiped;
} Attempt;

typedef struct {
    int artist;
    Board board;
    Timer timer;
    Piece pieces[TOTAL_PIECES];
    int piece_count;
    Attempt attempts[ADVANCED_TILES];
    int attempt_count;
    RoundEnd end;

    // The picture being built.
    bool peeking;
    // What the timer read when its number was drawn.
    int64_t drawn_with_ms;
    // The last piece can be taken back until then, on the play clock. 0 if it can't.
    int64_t take_back_until_ms;
    // The rest is secret.
    int number;
    SeatSet right_so_far;
    int64_t window_closes_ms;
} Round;

typedef struct {
    LeglosSettings settings;
    // The one picture of a game that is only about that.
    PictureList chosen;
    LeglosPhase phase;
    Player players[MAX_PLAYERS];
    int player_count;
    Rotation artist;
    int round_number;
    SeenPictures seen;
    Round round;
    // The one before, which the host can correct until the timer is turned.
    Round last_round;
} Leglos;

// An array of {"seat","number"}.
json_t *attempt_misses_json(const Attempt *attempt);

// The index in `players`, or NONE.
int leglos_player_index(const Leglos *game, int seat);
bool leglos_is_guesser(const Leglos *game, int seat);
// A guesser who has a cube, and no wrong guess spent on this picture.
bool leglos_is_in(const Leglos *game, int seat);
int leglos_cubes_left(const Leglos *game, int seat);
// What this round's cubes give the seat, once they count.
int leglos_gained(const Leglos *game, int seat);
int leglos_score(const Leglos *game, const Player *player);
int leglos_next_artist(const Leglos *game, const Roster *roster);
Guessing leglos_guessing(const Leglos *game, const Roster *roster);

int round_cubes_left(const Round *round, int seat);
// What the round's cubes give the seat.
int round_gained(const Round *round, int seat);
// Where an attempt's pieces begin. Those of the picture being built begin at `attempt_count`.
int round_first_piece(const Round *round, int attempt);
int round_table_size(const Round *round);
// The pieces that a finished picture shows.
json_t *round_attempt_table_json(const Round *round, int attempt);
int round_supply(const Round *round, PieceKind kind);
// Why no picture can follow the one being built, or END_UNKNOWN if one can.
RoundEnd round_shortage(const Round *round);
// Wrong guesses ended the last picture, so it is still secret, and the next has no wood yet.
bool round_may_reopen(const Round *round);
// NULL if the number is still in the pile.
const Attempt *round_attempt_of(const Round *round, int number);
