// Teams and the playing order.
#include "room/teams.h"

#include "room/handlers.h"
#include "room/play.h"

enum {
    USUAL_TEAMS = 2
};

static bool may_join(const Room *room, const RoomContext *context, int team) {
    if (room->phase != ROOM_PLAYING) {
        return true;
    }
    Play play = room_read_only_play(room, context);
    const Game *game = room_game(room);
    return game->can_join && game->can_join(room_state(room), team, &play);
}

// There are two teams until someone joins a third.
static int smallest_team(const Command *command) {
    int smallest = NONE;
    int smallest_size = MAX_SEATS + 1;
    for (int team = 0; team < room_max_teams(command->room); team++) {
        int size = roster_of_team(&command->room->roster, team).count;
        if ((team < USUAL_TEAMS || size > 0) && size < smallest_size &&
            may_join(command->room, command->context, team)) {
            smallest = team;
            smallest_size = size;
        }
    }
    return smallest;
}

// In play a guest's device stays with its team, or it could listen in on a rival, or throw its
// turns.
static int binding_team(const Command *command) {
    const Room *room = command->room;
    if (room->phase != ROOM_PLAYING || command->by_host) {
        return NONE;
    }
    SeatSet own = roster_of_device(&room->roster, command->device);
    int team = own.count > 0 ? roster_find(&room->roster, own.numbers[0])->team
                             : room->devices[command->device].left_team;
    return roster_of_team(&room->roster, team).count > 0 ? team : NONE;
}

Refusal choose_team(Command *command, int *team) {
    int max_teams = room_max_teams(command->room);
    if (max_teams == 0) {
        *team = NONE;
        return may_join(command->room, command->context, NONE) ? ACCEPTED : REFUSED_JOIN_LATER;
    }
    int bound = binding_team(command);
    *team = fields_int_or(&command->fields, "team", 0, max_teams - 1,
                          bound == NONE ? smallest_team(command) : bound);
    if (bound != NONE && *team != bound) {
        return REFUSED_OWN_TEAM;
    }
    return *team != NONE && may_join(command->room, command->context, *team) ? ACCEPTED
                                                                             : REFUSED_JOIN_LATER;
}

// The largest or smallest team with players, other than `except`, or NONE.
static int extreme_team(const Roster *roster, int except, bool largest) {
    int found = NONE;
    for (int team = 0; team < MAX_TEAMS; team++) {
        int size = roster_of_team(roster, team).count;
        int margin = size - roster_of_team(roster, found).count;
        if (team != except && size > 0 && (found == NONE || (largest ? margin > 0 : margin < 0))) {
            found = team;
        }
    }
    return found;
}

// A21. The player whose turn it is stays, and so does one whom the host has just `moved`.
static void fill_up(Room *room, int team, int moved) {
    Roster *roster = &room->roster;
    int donor = extreme_team(roster, team, true);
    bool has_spare = roster_of_team(roster, donor).count > room_game(room)->min_team_size;
    int from = has_spare ? donor : team;
    int to = has_spare ? team : extreme_team(roster, team, false);
    for (int i = roster->count - 1; i >= 0; i--) {
        Seat *seat = &roster->seats[i];
        bool stays =
            has_spare && (seat->number == moved || seat->number == room_spotlight(room).seat);
        if (seat->team == from && !stays) {
            seat->team = to;
            return;
        }
    }
}

void follow_roster(Command *command, int left, int moved) {
    Room *room = command->room;
    int fewest = room_game(room)->min_team_size;
    bool has_rivals = room_max_teams(room) > 1 && room->roster.count >= USUAL_TEAMS * fewest;
    for (int team = 0; team < MAX_TEAMS && has_rivals; team++) {
        int size = roster_of_team(&room->roster, team).count;
        if (size > 0 && size < fewest) {
            fill_up(room, team, moved);
        }
    }
    Play play = room_before_play(room, command->context);
    room_game(room)->follow_roster(room_state(room), left, &play);
    room_after_play(room, &play, command->context);
}

SeatSet teams_movable_seats(const Room *room, const RoomContext *context) {
    bool has_open_team = false;
    for (int team = 0; team < room_max_teams(room); team++) {
        has_open_team = has_open_team || may_join(room, context, team);
    }
    SeatSet seats = has_open_team ? roster_all(&room->roster) : (SeatSet){0};
    // Whoever has the turn plays it for the team that they had.
    Spotlight spotlight = room_spotlight(room);
    if (spotlight.is_pending) {
        seat_set_remove(&seats, spotlight.seat);
    }
    return seats;
}

static Refusal change_team_in_play(Command *command, Seat *seat, int team) {
    SeatSet movable = teams_movable_seats(command->room, command->context);
    if (!command->by_host || !seat_set_has(&movable, seat->number) ||
        !may_join(command->room, command->context, team)) {
        return REFUSED_NOT_NOW;
    }
    seat->team = team;
    follow_roster(command, NONE, seat->number);
    return ACCEPTED;
}

Refusal handle_team(Command *command) {
    int max_teams = room_max_teams(command->room);
    if (max_teams == 0) {
        return command->room->phase == ROOM_PLAYING ? REFUSED_NOT_NOW : REFUSED_NO_TEAMS;
    }
    Seat *seat = named_seat(command);
    int team = fields_int(&command->fields, "team", 0, max_teams - 1);
    Refusal refusal = check_controls(command, seat);
    if (!refusal && command->room->phase == ROOM_PLAYING) {
        return change_team_in_play(command, seat, team);
    }
    if (!refusal) {
        seat->team = team;
    }
    return refusal;
}

// Level by level, so that the youngest are spread over the teams.
static void deal_teams(Room *room, int wanted) {
    int max_teams = room_max_teams(room);
    int teams = wanted < max_teams ? wanted : max_teams;
    int dealt = 0;
    for (CardLevel level = CARDS_ALL; level < CARD_LEVEL_COUNT; level++) {
        for (int i = 0; i < room->roster.count; i++) {
            Seat *seat = &room->roster.seats[i];
            if (seat->cards == level) {
                seat->team = teams > 0 ? dealt++ % teams : NONE;
            }
        }
    }
}

// Those who have come since there last were teams fill up the smaller one.
static void restore_teams(Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        roster->seats[i].team = roster->seats[i].former_team;
    }
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].team == NONE) {
            roster->seats[i].team =
                roster_of_team(roster, 1).count < roster_of_team(roster, 0).count;
        }
    }
}

void adapt_teams(Room *room, int max_teams_before) {
    for (int i = 0; i < room->roster.count && max_teams_before > 1; i++) {
        room->roster.seats[i].former_team = room->roster.seats[i].team;
    }
    if (room_max_teams(room) > 1) {
        restore_teams(&room->roster);
    } else {
        deal_teams(room, 1);
    }
}

static int teams_in_use(const Roster *roster) {
    int count = 0;
    for (int team = 0; team < MAX_TEAMS; team++) {
        count += roster_of_team(roster, team).count > 0;
    }
    return count > USUAL_TEAMS ? count : USUAL_TEAMS;
}

static bool reorder(Roster *roster, const SeatSet *order) {
    Seat ordered[MAX_SEATS];
    int count = 0;
    for (int i = 0; i < order->count; i++) {
        const Seat *seat = roster_find(roster, order->numbers[i]);
        if (seat) {
            ordered[count++] = *seat;
        }
    }
    bool complete = count == roster->count && order->count == roster->count;
    for (int i = 0; complete && i < count; i++) {
        roster->seats[i] = ordered[i];
    }
    return complete;
}

Refusal handle_shuffle(Command *command) {
    Roster *roster = &command->room->roster;
    int teams =
        fields_int_or(&command->fields, "teams", USUAL_TEAMS, MAX_TEAMS, teams_in_use(roster));
    SeatSet order = roster_all(roster);
    random_shuffle(command->context->random, order.numbers, order.count);
    reorder(roster, &order);
    deal_teams(command->room, teams);
    return ACCEPTED;
}

Refusal handle_order(Command *command) {
    SeatSet order = seat_set_read(&command->fields, "seats");
    fields_require(&command->fields, "seats", reorder(&command->room->roster, &order));
    return ACCEPTED;
}
