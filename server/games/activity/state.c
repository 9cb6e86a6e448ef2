#include "games/activity/state.h"

const char *const ACTIVITY_PHASE_NAMES[] = {"ready", "perform", "result", "over", NULL};
const char *const MEDIUM_NAMES[] = {"room", "screen", NULL};

bool activity_team_plays(const Roster *roster, int team) {
    return team != NONE && roster_of_team(roster, team).count >= MIN_TEAM_SIZE;
}

int activity_playing_teams(const Roster *roster) {
    int count = 0;
    for (int team = 0; team < MAX_TEAMS; team++) {
        count += activity_team_plays(roster, team);
    }
    return count;
}

// A10. It takes a rival to open a round to. A replay may have fewer words than teams, so it is fair
// only if all may guess each.
bool activity_is_open(const Activity *game, const Roster *roster) {
    bool is_for_all =
        game->turn.points == OPEN_ROUND_POINTS || game->settings.all_open || game->is_replay;
    return is_for_all && activity_playing_teams(roster) > 1;
}

bool activity_team_has_computer(const Roster *roster, int team) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].team == team && seat_is_computer(&roster->seats[i])) {
            return true;
        }
    }
    return false;
}

bool activity_only_computers_guess(const Turn *turn, const Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        const Seat *seat = &roster->seats[i];
        if (seat->team == turn->team && seat->number != turn->performer &&
            !seat_is_computer(seat)) {
            return false;
        }
    }
    return true;
}

bool activity_may_swap(const Activity *game) {
    return game->settings.swap && game->phase == ACTIVITY_READY && !game->turn.swapped &&
           !game->turn.is_replayed;
}

bool activity_uses_surface(const Turn *turn) {
    return turn->medium == MEDIUM_SCREEN && turn->mode != MODE_DESCRIBE;
}

bool activity_team_may_guess(const Activity *game, int team, const Roster *roster) {
    return activity_team_plays(roster, team) &&
           (team == game->turn.team || activity_is_open(game, roster));
}

unsigned activity_guessing_teams(const Activity *game, const Roster *roster) {
    unsigned teams = 0;
    for (int team = 0; team < MAX_TEAMS; team++) {
        teams |= activity_team_may_guess(game, team, roster) ? 1U << team : 0;
    }
    return teams;
}

// A18
bool activity_rival_typed_it(const Activity *game) {
    const Turn *turn = &game->turn;
    return turn->typed_by != NONE && turn->typed_by != turn->team &&
           turn->typed_by == turn->outcome.team;
}

// A18
const PastTurn *activity_last_turn(const Activity *game) {
    bool is_open = game->phase == ACTIVITY_READY && game->last_turn.is_open_to_correction;
    return is_open ? &game->last_turn : NULL;
}

int activity_turns_left(const Activity *game) {
    if (game->is_replay) {
        int waiting = recap_count(&game->recap, WORD_WAITING) - game->turn.is_replayed;
        return waiting > 0 ? waiting : 0;
    }
    if (!game->settings.together) {
        return NONE;
    }
    return game->settings.turns > game->turn_number ? game->settings.turns - game->turn_number : 0;
}

// A11
bool activity_finish_is_reached(const Activity *game) {
    for (int team = 0; team < MAX_TEAMS; team++) {
        if (game->teams[team].position >= game->track.finish) {
            return true;
        }
    }
    return false;
}

bool activity_is_decided(const Activity *game) {
    return activity_finish_is_reached(game) || activity_turns_left(game) == 0;
}

// A4, A17
int activity_next_team(const Activity *game, const Roster *roster) {
    for (int step = 1; step <= MAX_TEAMS; step++) {
        int team = (game->turn.team + step) % MAX_TEAMS;
        if (activity_team_plays(roster, team)) {
            return team;
        }
    }
    return NONE;
}

// A16
int activity_next_in_team(const Activity *game, int team, const Roster *roster) {
    SeatSet line_up = roster_of_team(roster, team);
    return line_up.numbers[rotation_next_index(&game->teams[team].performer, &line_up)];
}

// When the time is up, the teams that are a turn behind still get it.
static bool is_out_of_time(const Activity *game, int next_team) {
    return game->clock.minutes_left == 0 &&
           game->teams[next_team].turns_dealt >= game->teams[game->turn.team].turns_dealt;
}

int activity_next_performer(const Activity *game, const Roster *roster) {
    int team = activity_next_team(game, roster);
    if (team == NONE || game->phase == ACTIVITY_OVER || activity_is_decided(game) ||
        is_out_of_time(game, team)) {
        return NONE;
    }
    return activity_next_in_team(game, team, roster);
}

// A20. Nobody gets a turn twice, or a team could hand it round until it liked the card.
SeatSet activity_deputies(const Activity *game, const Roster *roster) {
    SeatSet team = roster_of_team(roster, game->turn.team);
    SeatSet deputies = {0};
    for (int i = 0; i < team.count && game->phase == ACTIVITY_READY; i++) {
        int seat = team.numbers[i];
        if (seat != game->turn.performer && !seat_set_has(&game->turn.declined, seat)) {
            seat_set_add(&deputies, seat);
        }
    }
    return deputies;
}
