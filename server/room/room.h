// A room's state: all that is stored of it but its ink and gallery. It is changed only as a copy,
// which the hub keeps if the change is accepted.
#pragma once

#include "games/game.h"
#include "room/code.h"
#include "room/device.h"
#include "room/gallery.h"
#include "room/honours.h"

typedef enum {
    ROOM_LOBBY,
    ROOM_PLAYING,
    ROOM_OVER,
} RoomPhase;

typedef enum {
    PAUSE_NONE,
    PAUSE_HOST,
    PAUSE_AWAY,
    PAUSE_RESTART,
} Pause;

extern const char *const ROOM_PHASE_NAMES[];
extern const char *const PAUSE_NAMES[];

typedef struct {
    int locked;
    int remote;
    int tv_text;
    int family_filter;
    int one_language;
    int allow_guest_terms;
    int cheers;
} RoomOptions;

// For a RoomOptions.
extern const Setting ROOM_OPTIONS[];

// A list that copies of a room share.
typedef struct {
    int holders;
    // Roughly what it takes in memory.
    size_t bytes;
    TermList list;
} SharedTerms;

typedef struct {
    RoomCode code;
    const Language *language;
    RoomOptions options;
    // The host has unlocked the room, so a start doesn't lock it.
    bool stays_open;
    bool closed;

    // A device's number is its index.
    Device *devices;
    int device_count;
    int host_device;
    // The same, unless that device is lost and another has borrowed its seats and its role.
    int first_host;
    // Two codes in a row. It is empty until the host asks for it.
    char rescue_code[2 * CODE_LENGTH + 1];
    // When the host or a player was last known to be there, as a Unix time.
    int64_t attended_at_ms;
    // Counts the knocks and claims of all devices. It is not stored.
    RateMeter asking;
    Roster roster;
    // The players who sit this game out.
    Roster bench;
    int next_seat;

    // An index in GAMES and in `states`. A game's state is NULL until the room first plays it.
    int game;
    void *states[GAME_COUNT];
    RoomPhase phase;
    int match;
    int prompt;

    // The play clock read `clock_ms` when the server's read `clock_read_at_ms`.
    int64_t clock_ms;
    int64_t clock_read_at_ms;
    Pause pause;

    SharedTerms *listed_terms;
    int terms_version;
    // An array of places in the list, or NULL. It is shared like `guest_terms`.
    json_t *preferred_terms;
    // The listed term that the screens show in the lobby, counted from 1, or else 0.
    int presented_term;
    // An array of texts. It is shared between copies, so it is replaced and never changed.
    json_t *guest_terms;
    int removed_guest_terms;

    Gallery gallery;
    Honours honours;
} Room;

// What a room needs to know that isn't stored.
typedef struct {
    // The server's monotonic clock.
    int64_t now_ms;
    Random *random;
    // Indexed by device. A phone that sleeps or dies stays connected for a while, but is silent.
    const bool *connected;
    const bool *silent;
    // The host's device or, while the host is gone, a stand-in that keeps the game going.
    int acting_host;
    // The game is about to go on after a restart.
    bool is_resuming;
    // The prompt that has ink, or NONE.
    int inked_prompt;
} RoomContext;

Room *room_new(RoomCode code, int game, const Language *language, const Token *host_token);
Room *room_copy(const Room *room);
void room_free(Room *room);
// Roughly what it takes in memory.
size_t room_bytes(const Room *room);

const Game *room_game(const Room *room);
void *room_state(const Room *room);
int *room_game_phase(const Room *room);
bool room_game_is_over(const Room *room);
int room_max_teams(const Room *room);
void room_choose_game(Room *room, int game);
// Takes the list over.
void room_set_listed_terms(Room *room, TermList list);

// The room's own, then its players' in their order.
Languages room_languages(const Room *room);
// It has a seated class, or plays only the group's own terms.
bool room_is_lesson(const Room *room);

// Hides or shows the rude names that were given while the family filter was off.
void room_apply_filter(Room *room);

// NONE for an unknown token.
int room_find_device(const Room *room, const char *token);
bool room_is_seated(const Room *room, int device);
// It is the host's, has a seat, or sits this game out.
bool room_is_player(const Room *room, int device);
// It isn't connected, or is silent.
bool room_is_away(const RoomContext *context, int device);
