// What the room's commands share. A handler reads its fields without checking each: a bad one
// refuses the command afterwards.
#pragma once

#include "room/room.h"

typedef struct {
    Room *room;
    // NONE for a computer player.
    int device;
    bool by_host;
    // By a host who hasn't only borrowed the role.
    bool by_first_host;
    // By the host, or by a stand-in.
    bool by_acting_host;
    Fields fields;
    json_t *reply;
    const RoomContext *context;
} Command;

// The seat that the field "seat" names, or NULL.
Seat *named_seat(Command *command);
// The device that the field "device" names.
int named_device(Command *command);
const Language *read_language(Command *command, const Language *otherwise);
// Reads the field "name" into `name`, which has the size of a seat's.
Refusal read_name(Command *command, char *name);
// A seat may be changed by its own device, and by the host.
Refusal check_controls(const Command *command, const Seat *seat);
// The seat is there, and no computer's.
Refusal check_person(const Seat *seat);

// seating.c
Refusal handle_sit(Command *command);
Refusal handle_add_computer(Command *command);
Refusal handle_rename(Command *command);
Refusal handle_cards(Command *command);
Refusal handle_needs(Command *command);

// removing.c
Refusal handle_leave(Command *command);
Refusal handle_kick(Command *command);
Refusal handle_unban(Command *command);
// It must have no seat in play.
void remove_device(Command *command, int device);

// knocks.c
Refusal handle_knock(Command *command);
Refusal handle_claim(Command *command);
Refusal handle_admit(Command *command);
Refusal handle_answer_claim(Command *command);
Refusal handle_decline(Command *command);

// host.c
Refusal handle_hand_over(Command *command);
Refusal handle_get_rescue_code(Command *command);

// teams.c
Refusal handle_team(Command *command);
Refusal handle_shuffle(Command *command);
Refusal handle_order(Command *command);
// Picks a new seat's team, if it may join now.
Refusal choose_team(Command *command, int *team);
// For when the game or its settings allow another number of teams.
void adapt_teams(Room *room, int max_teams_before);
// In play, after `left` has left or, with NONE, `moved` has changed its team, cards or needs.
void follow_roster(Command *command, int left, int moved);

// hosting.c
Refusal handle_configure(Command *command);
Refusal handle_options(Command *command);
Refusal handle_start(Command *command);
Refusal handle_pause(Command *command);
Refusal handle_resume(Command *command);
Refusal handle_end(Command *command);
Refusal handle_rematch(Command *command);
Refusal handle_switch_game(Command *command);
Refusal handle_close(Command *command);

// wiping.c
Refusal handle_wipe(Command *command);

// own_terms.c
Refusal handle_set_terms(Command *command);
Refusal handle_prefer_terms(Command *command);
Refusal handle_present(Command *command);
Refusal handle_add_term(Command *command);
Refusal handle_remove_term(Command *command);
Refusal handle_clear_guest_terms(Command *command);
