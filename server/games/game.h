// What a game gives the room. Its state is one flat struct without pointers: the room copies it
// for each move and keeps the copy only if the move is accepted, so a move may refuse halfway.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/fields.h"
#include "base/random.h"
#include "base/refusal.h"
#include "games/roster.h"
#include "words/term_list.h"

enum {
    SURFACE_WIDTH = 4000,
    SURFACE_HEIGHT = 3000,
    MIN_TIMER_S = 5,
    MAX_TIMER_S = 600,
    COMPUTER_MIND_BYTES = 512,
};

#define NO_DEADLINE INT64_MAX

// The group's own terms: the host's list, and an array of the texts that guests added.
typedef struct {
    const TermList *listed;
    const json_t *from_guests;
    // Changes when terms are taken away.
    int version;
} OwnTerms;

// The room, as a game sees it.
typedef struct {
    const Roster *roster;
    const Language *language;
    OwnTerms own_terms;
    // The play clock, which stands still during a pause.
    int64_t now_ms;
    bool paused;
    // Whether any ink has come for this prompt.
    bool has_ink;
    // A game raises it for each new picture, turn or round.
    int prompt;
    // These two are NULL where the state is const.
    Random *random;
    // An array that takes new gallery entries.
    json_t *keepsakes;
} Play;

typedef struct {
    // One of the sender's seats, or NONE for a host who names none.
    int seat;
    bool by_host;
    Fields *fields;
    // An object that takes the answer's extra fields.
    json_t *reply;
} Move;

typedef enum {
    BY_SEAT,
    BY_SEAT_OR_HOST,
    // The host's way past an absent player, so it works while the room waits for one.
    BY_HOST,
} Mover;

typedef struct {
    const char *verb;
    Mover mover;
    Refusal (*apply)(void *state, Move *move, Play *play);
} MoveRule;

typedef enum {
    SCREEN_UNUSED,
    SCREEN_WOOD,
    SCREEN_INK,
    SCREEN_PUPPET,
} ScreenUse;

// Who is making a picture on their screen, against the timer.
typedef struct {
    ScreenUse use;
    int seat;
} Maker;

// Whose turn it is, and what the rules ask of a call meanwhile.
typedef struct {
    int seat;
    // The others must not hear, or not see, this player while the timer runs.
    bool silenced;
    bool hidden;
    // This player's video is what the others guess from.
    bool featured;
} Spotlight;

// All that a computer player has. It never gets the game's state.
typedef struct {
    // The whole view message, with "room" and "game", of a device that holds just this seat.
    const json_t *view;
    int seat;
    // The play clock.
    int64_t now_ms;
    Random *random;
    // COMPUTER_MIND_BYTES for its notes. They are zeroed for a new game, and after a restart.
    void *mind;
} ComputerTurn;

typedef struct {
    const char *name;
    size_t state_size;
    int max_seats;
    // Ends in a rule without a verb.
    const MoveRule *moves;

    // Gives a zeroed state its default settings. One state lasts through all rematches.
    void (*init)(void *state);
    // Changes the settings that are named, and marks bad fields.
    void (*configure)(void *state, Fields *settings, const Play *play);
    json_t *(*settings)(const void *state, const Play *play);
    // How many teams the settings allow: 0 to MAX_TEAMS.
    int (*max_teams)(const void *state);

    Refusal (*can_start)(const void *state, const Play *play);
    void (*start)(void *state, Play *play);
    // Ends the game as it stands.
    void (*end)(void *state, Play *play);
    bool (*is_over)(const void *state);

    // Whether a late arrival may join this team now. NULL if nobody ever may.
    bool (*can_join)(const void *state, int team, const Play *play);
    // Called in play, once the seat has left the roster. The game must not get stuck.
    void (*remove_seat)(void *state, int seat, Play *play);

    // On the play clock, or NO_DEADLINE while no timer runs.
    int64_t (*next_deadline)(const void *state);
    // Called with the clock at that deadline, which it must get past.
    void (*run_deadline)(void *state, Play *play);
    Maker (*maker)(const void *state);
    Spotlight (*spotlight)(const void *state);

    // What a device with these seats may know. It is the only way that state reaches a player.
    json_t *(*view)(const void *state, const SeatSet *viewer, const Play *play);
    // Returns a new move such as {"type":"guess","number":3}, to which the room adds the seat and
    // the prompt, or NULL to wait. The entry is NULL in a game without computer players.
    json_t *(*computer_move)(const ComputerTurn *turn);

    json_t *(*save)(const void *state);
    // Fills an initialised state, and marks fields with a bad structure or out of bounds.
    void (*load)(void *state, Fields *saved);
} Game;

enum {
    GAME_COUNT = 2
};

extern const Game *const GAMES[GAME_COUNT];

// The index in GAMES, or NONE.
int game_index(const char *name);
