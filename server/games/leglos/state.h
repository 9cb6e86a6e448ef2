// The state of Leg los!, and what follows from it. Rule ids are those of docs/rules.md.
#pragma once

#include "games/leglos/computer/skill.h"
#include "games/leglos/pictures.h"
#include "games/leglos/wood.h"
#include "games/rotation.h"
#include "games/timer.h"

enum {
    MIN_PLAYERS = 3,
    MAX_PLAYERS = 6,
    GUESSING_CUBES = 9,
    BASIC_TILES = 16,
    ADVANCED_TILES = 20,
    TIE_WINDOW_MS = 400,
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

extern const char *const LEGLOS_PHASE_NAMES[];
extern const char *const GUESSING_NAMES[];

typedef struct {
    int seconds;
    bool advanced;
    Guessing guessing;
    int first_artist;
    Skill level;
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

// A finished picture. Its pieces are the next `piece_count` after the earlier attempts' pieces.
typedef struct {
    int number;
    int piece_count;
    SeatSet guessers;
} Attempt;

typedef struct {
    char board[ADVANCED_TILES][PICTURE_NAME_BYTES];
    int tile_count;
    Timer timer;
    Piece pieces[TOTAL_PIECES];
    int piece_count;
    Attempt attempts[ADVANCED_TILES];
    int attempt_count;

    // The picture being built. All but `peeking` is secret.
    int number;
    bool peeking;
    SeatSet right_so_far;
    int64_t window_closes_ms;
} Round;

typedef struct {
    LeglosSettings settings;
    LeglosPhase phase;
    Player players[MAX_PLAYERS];
    int player_count;
    Rotation artist;
    int round_number;
    bool picture_seen[PICTURE_COUNT];
    Round round;
} Leglos;

// The index in `players`, or NONE.
int leglos_player_index(const Leglos *game, int seat);
bool leglos_is_guesser(const Leglos *game, int seat);
int leglos_cubes_left(const Leglos *game, int seat);
// What this round's cubes give the seat, once they count.
int leglos_gained(const Leglos *game, int seat);
int leglos_score(const Leglos *game, const Player *player);
int leglos_next_artist(const Leglos *game, const Roster *roster);
Guessing leglos_guessing(const Leglos *game, const Roster *roster);

// Where an attempt's pieces begin. Those of the picture being built begin at `attempt_count`.
int round_first_piece(const Round *round, int attempt);
int round_table_size(const Round *round);
int round_supply(const Round *round, PieceKind kind);
// NULL if the number is still in the pile.
const Attempt *round_attempt_of(const Round *round, int number);
