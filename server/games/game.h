// What a game gives the room. Its state is one struct: the room copies it for each move and keeps
// the copy only if the move is accepted, so a move may refuse halfway.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/fields.h"
#include "base/random.h"
#include "base/refusal.h"
#include "games/settings.h"
#include "words/languages.h"
#include "words/term_list.h"

enum {
    SURFACE_WIDTH = 4000,
    SURFACE_HEIGHT = 3000,
    COMPUTER_MIND_BYTES = 512,
};

#define NO_DEADLINE INT64_MAX

// The group's own terms: the host's list, and an array of the texts that guests added.
typedef struct {
    const TermList *listed;
    // NULL while they are switched off.
    const json_t *from_guests;
    // An array of places in `listed`, to be dealt first and in this order. It may be NULL.
    const json_t *preferred;
    // Changes when terms are taken away.
    int version;
} OwnTerms;

typedef struct Deeds Deeds;

// The room, as a game sees it.
typedef struct {
    const Roster *roster;
    // The room's. The deck is numbered in it, and the group's own terms are written in it.
    const Language *language;
    // With the players' own.
    Languages spoken;
    // Everyone plays in the room's.
    bool one_language;
    OwnTerms own_terms;
    // The play clock, which stands still during a pause.
    int64_t now_ms;
    bool paused;
    bool family_filter;
    // Whether any ink has come for this prompt.
    bool has_ink;
    // A game raises it for each new picture, turn or round.
    int prompt;
    // These three are NULL where the state is const.
    Random *random;
    Deeds *deeds;
    // An array that takes new pictures for the gallery. They give "seat" and "guesser_seats", and
    // the room adds the names.
    json_t *gallery_pictures;
    // A game sets it if they take the place of those that it gave last, after a correction.
    bool amends_gallery;
    // The index that the first of them gets, if they are new and if they amend.
    int first_new_picture;
    int first_amended_picture;
} Play;

typedef struct {
    // One of the sender's seats, or NONE for a host who names none.
    int seat;
    // The sender has ROLE_HOST, whichever seat it names.
    bool by_host;
    // What the move's rule says to this mover. A move returns it once it has read its fields, since
    // a bad field is named first, or else gives a more exact reason.
    Refusal refusal;
    Fields *fields;
    // An object that takes the answer's extra fields.
    json_t *reply;
} Move;

enum {
    // The host, and no stand-in: for moves that decide a result.
    ROLE_HOST = 1 << 0,
    // The host or a stand-in: for moves that only keep the game going.
    ROLE_ACTING_HOST = 1 << 1,
    // May take the turn from whoever has it: the host, or a stand-in while that player is away.
    ROLE_SKIPPER = 1 << 2,
    // A game numbers the roles of its seats from here on.
    FIRST_SEAT_ROLE = 1 << 3,
    HOST_ROLES = FIRST_SEAT_ROLE - 1,
};

#define IN_PHASE(phase) (1U << (phase))

// Who may make a move, and when. Views show this, and the room enforces it.
typedef struct {
    const char *verb;
    // A move for ROLE_SKIPPER alone is the way past an absent player, and works while the room
    // waits.
    unsigned roles;
    unsigned phases;
    Refusal (*apply)(void *state, Move *move, Play *play);
} MoveRule;

typedef enum {
    SCREEN_UNUSED,
    SCREEN_WOOD,
    SCREEN_INK,
    SCREEN_PUPPET,
} ScreenUse;

// Whose turn it is, and what the rules ask of a call meanwhile.
typedef struct {
    int seat;
    // The turn has no result yet.
    bool is_pending;
    // Everyone plays at once, so the timer waits for no single player.
    bool is_for_all;
    // What this player is making on their screen, against the timer.
    ScreenUse use;
    // The others must not hear, or not see, this player while the timer runs.
    bool silenced;
    bool hidden;
    // This player's video is what the others guess from.
    bool featured;
} Spotlight;

typedef struct InkLog InkLog;

// What a computer player may spend, and has.
typedef struct {
    // A look is a ranking of all terms that it knows. The server rations them.
    bool may_look;
    bool has_looked;
    // When it wants to think again. NO_DEADLINE means once the room has changed.
    int64_t rest_ms;
} Effort;

// All that a computer player has. It never gets the game's state.
typedef struct {
    // The whole view message, with "room" and "game", of a device that holds just this seat.
    const json_t *view;
    // The ink that every device has got for this prompt.
    const InkLog *ink;
    int seat;
    // The play clock.
    int64_t now_ms;
    Random *random;
    // COMPUTER_MIND_BYTES for its notes. They are zeroed for a new game, and after a restart.
    void *mind;
    Effort *effort;
} ComputerTurn;

// For a state that points to lists, which are mostly far shorter than their limits.
typedef struct {
    // Gives a bytewise copy of the state memory of its own.
    void (*detach)(void *state);
    size_t (*bytes)(const void *state);
    void (*release)(void *state);
} OwnedMemory;

typedef struct {
    const char *name;
    // One state lasts through all rematches. It begins zeroed, in its final phase.
    size_t state_size;
    // NULL for a state without pointers.
    const OwnedMemory *owned;
    size_t phase_offset;
    int final_phase;
    int min_seats;
    int max_seats;
    int min_team_size;
    const Setting *settings;
    // Ends in a rule without a verb.
    const MoveRule *moves;

    // How many teams the settings allow, up to MAX_TEAMS. NULL in a game without teams.
    int (*max_teams)(const void *state);

    // Whether the settings deal nothing but the group's own terms. NULL in a game without terms.
    bool (*plays_own_terms)(const void *state);

    // With a refusal, the object `remedy` may get the settings that would lift it.
    Refusal (*can_start)(const void *state, const Play *play, json_t *remedy);
    void (*start)(void *state, Play *play);
    // Ends the game as it stands.
    void (*end)(void *state, Play *play);
    // Takes a picture in play off every screen and out of the state, by the fields of `wipe`.
    Refusal (*wipe)(void *state, Fields *fields, Play *play);
    // Drops what the state holds of pictures that it has given to the gallery. NULL if that is
    // nothing.
    void (*forget_pictures)(void *state);
    // What the gallery keeps of a game that is over: "scores", with {"seats","score","won"} for
    // each player or team, and anything else that anyone may know.
    json_t *(*summary)(const void *state, const Play *play);
    // An object from each language at the table to one of the game's terms in it, if it has one.
    // `term` is in the room's language.
    json_t *(*translate)(const char *term, const Play *play);
    // Views show them, so they must not depend on a secret.
    unsigned (*roles)(const void *state, int seat, const Roster *roster);

    // Whether a late arrival, or a player from another team, may join this team now. NULL if nobody
    // ever may.
    bool (*can_join)(const void *state, int team, const Play *play);
    // Called in play, once `left` has left the roster or, with NONE, a seat has changed its team,
    // cards or needs. The game must not get stuck.
    void (*follow_roster)(void *state, int left, Play *play);
    // Called in play, once this seat has moved to another device. If it holds a secret, it gets a
    // new one, and all that was spent on the old one.
    void (*renew_secret)(void *state, int seat, Play *play);

    // On the play clock, or NO_DEADLINE while no timer runs.
    int64_t (*next_deadline)(const void *state);
    // Called with the clock at that deadline, which it must get past.
    void (*run_deadline)(void *state, Play *play);
    Spotlight (*spotlight)(const void *state);
    // Whether the seat performs or builds just now, and so may not cheer (G1).
    bool (*is_performing)(const void *state, int seat);

    // These two are the only ways that state reaches a player. The first is what anyone may know,
    // and is built once for all. The second gives the fields that these seats get besides, or
    // instead. It may hold parts of `shared`, but must not change them.
    json_t *(*shared_view)(const void *state, const Play *play);
    json_t *(*own_view)(const void *state, const SeatSet *viewer, const Play *play,
                        const json_t *shared);
    // Returns a new move such as {"type":"guess","number":3}, to which the room adds the seat and
    // the prompt, or NULL to wait. It may also be a batch of ink.
    json_t *(*computer_move)(const ComputerTurn *turn);

    // The room adds the settings.
    json_t *(*save)(const void *state);
    // Fills an initialised state, and marks fields with a bad structure or out of bounds.
    void (*load)(void *state, Fields *saved);
} Game;

enum {
    GAME_COUNT = 3
};

extern const Game *const GAMES[GAME_COUNT];

// The index in GAMES, or NONE.
int game_index(const char *name);
// The game that a group plays instead once it is too large for this one, or NULL.
const Game *game_for_more_players(const Game *game);
