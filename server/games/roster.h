// Who is playing. The room keeps the roster, and games only read it.
#pragma once

#include <stdbool.h>

#include "base/fields.h"
#include "base/limits.h"
#include "words/deck.h"

enum {
    // Seats, prompts and turns are numbered up to here, which leaves an int room to count on.
    MAX_SERIAL = 1000000000,
};

// Which of Activity's cards a player is dealt.
typedef enum {
    CARDS_ALL,
    CARDS_EASY,
    CARDS_PICTURES,
    CARD_LEVEL_COUNT,
} CardLevel;

// Indexed by CardLevel, and ends in NULL.
extern const char *const CARD_LEVEL_NAMES[];

// What a player has said that they need (N1 to N4).
typedef struct {
    bool cant_hear;
    bool cant_see;
    // With `cant_see`: their teammates describe too.
    bool team_describes;
} Needs;

typedef struct {
    int number;
    int animal;
    CardLevel cards;
    // NONE in a game without teams.
    int team;
    // NONE for a computer player.
    int device;
    // The device that gets the seat back when it returns, or NONE.
    int lender;
    // The team that it had before the room changed to a game without rival teams, or NONE.
    int former_team;
    // NULL for whichever is the room's.
    const Language *language;
    Needs needs;
    char name[TEXT_BYTES(MAX_NAME_LENGTH)];
    // The name is rude and the family filter is on, so it isn't shown.
    bool is_masked;
    // The host has given the name, and no guest may change it.
    bool has_fixed_name;
    // One of a class that the host has seated.
    bool is_pupil;
    // It was taken while the host was away, and the host hasn't been back.
    bool is_new_to_host;
} Seat;

// In playing order.
typedef struct {
    Seat *seats;
    int count;
} Roster;

typedef struct {
    int numbers[MAX_SEATS];
    int count;
} SeatSet;

// The caller keeps within MAX_SEATS. Earlier pointers to seats don't outlast this.
void roster_add(Roster *roster, Seat seat);
// The seat must be there.
Seat roster_take(Roster *roster, int number);

// These give NONE and NULL if there is no such seat.
int roster_index(const Roster *roster, int number);
const Seat *roster_find(const Roster *roster, int number);

bool roster_has_pupils(const Roster *roster);
bool roster_all_hear(const Roster *roster);
// NULL unless all the other seats are computers.
const Seat *roster_only_person(const Roster *roster);
SeatSet roster_all(const Roster *roster);
SeatSet roster_of_device(const Roster *roster, int device);
SeatSet roster_of_team(const Roster *roster, int team);
// A new JSON string of the seat's name as it may be shown, which is empty if it has left.
json_t *roster_name_json(const Roster *roster, int number);
// What stands for a rude name. The number may be NONE.
json_t *masked_name_json(int number);

bool seat_is_computer(const Seat *seat);

// Changes the needs that the fields name, and keeps the others.
void needs_read(Needs *needs, Fields *fields);
// Adds to a seat's object those that are true.
void needs_show(const Needs *needs, json_t *seat);

bool seat_set_has(const SeatSet *set, int number);
void seat_set_add(SeatSet *set, int number);
void seat_set_remove(SeatSet *set, int number);
json_t *seat_set_json(const SeatSet *set);
// A seat that is named twice makes the field bad.
SeatSet seat_set_read(Fields *fields, const char *name);
