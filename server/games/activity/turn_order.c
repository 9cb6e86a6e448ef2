#include "games/activity/turn_order.h"

// How soon a player should perform.
typedef enum {
    CLAIM_NONE,
    CLAIM_USUAL,
    CLAIM_NOT_THIS_GAME,
    CLAIM_NOT_LAST_GAME_EITHER,
} Claim;

// Only a first race keeps strictly to the line-up (A4). Later, whoever was left out comes first,
// however the teams have changed.
static Claim claim_of(const Activity *game, int seat, const Roster *roster) {
    bool only_guesses = game->sprint.count > 0 && seat_is_computer(roster_find(roster, seat));
    if (only_guesses || (game->needs_people && activity_is_for_computers(seat, roster))) {
        return CLAIM_NONE;
    }
    bool catches_up =
        game->performed_before.count > 0 || game->settings.ends_with == ENDS_WITH_PERFORMERS;
    if (!catches_up || seat_set_has(&game->performed, seat)) {
        return CLAIM_USUAL;
    }
    return seat_set_has(&game->performed_before, seat) ? CLAIM_NOT_THIS_GAME
                                                       : CLAIM_NOT_LAST_GAME_EITHER;
}

// A16
int activity_next_in_team(const Activity *game, int team, const Roster *roster) {
    SeatSet line_up = roster_of_team(roster, team);
    int first = rotation_next_index(&game->teams[team].performer, &line_up);
    int next = NONE;
    Claim best = CLAIM_NONE;
    for (int step = 0; step < line_up.count; step++) {
        int seat = line_up.numbers[(first + step) % line_up.count];
        Claim claim = claim_of(game, seat, roster);
        if (claim > best) {
            best = claim;
            next = seat;
        }
    }
    return next;
}

bool activity_team_performs(const Activity *game, int team, const Roster *roster) {
    return activity_team_plays(roster, team) && activity_next_in_team(game, team, roster) != NONE;
}

// A4, A17
int activity_next_team(const Activity *game, const Roster *roster) {
    for (int step = 1; step <= MAX_TEAMS; step++) {
        int team = (game->turn.team + step) % MAX_TEAMS;
        if (activity_team_performs(game, team, roster)) {
            return team;
        }
    }
    return NONE;
}

static int count_yet_to_perform(const Activity *game, int team, const Roster *roster) {
    SeatSet line_up = roster_of_team(roster, team);
    int count = 0;
    for (int i = 0; i < line_up.count; i++) {
        count += !seat_set_has(&game->performed, line_up.numbers[i]);
    }
    return count;
}

// The teams keep their order, so a small one goes round again until the largest is through.
static int turns_until_all_have_performed(const Activity *game, const Roster *roster) {
    int teams = activity_playing_teams(roster);
    int first_turn = 0;
    int last_turn = 0;
    for (int step = 1; step <= MAX_TEAMS; step++) {
        int team = (game->turn.team + step) % MAX_TEAMS;
        if (activity_team_plays(roster, team)) {
            first_turn++;
            int turn = first_turn + (count_yet_to_perform(game, team, roster) - 1) * teams;
            last_turn = turn > last_turn ? turn : last_turn;
        }
    }
    return last_turn;
}

int activity_turns_left(const Activity *game, const Roster *roster) {
    if (game->sprint.count > 0) {
        return game->sprint.count > game->turn_number ? game->sprint.count - game->turn_number : 0;
    }
    if (game->is_replay) {
        int waiting = recap_count(&game->recap, WORD_WAITING) - game->turn.is_replayed;
        return waiting > 0 ? waiting : 0;
    }
    if (game->settings.ends_with == ENDS_WITH_WORDS) {
        return game->words_left;
    }
    if (game->settings.ends_with == ENDS_WITH_PERFORMERS) {
        return turns_until_all_have_performed(game, roster);
    }
    if (!game->settings.together) {
        return NONE;
    }
    return game->settings.turns > game->turn_number ? game->settings.turns - game->turn_number : 0;
}

// A11
bool activity_finish_is_reached(const Activity *game) {
    for (int team = 0; team < MAX_TEAMS && activity_is_race(game); team++) {
        if (game->teams[team].position >= game->track.finish) {
            return true;
        }
    }
    return false;
}

// When the time is up, the teams that are a turn behind still get it.
static bool is_out_of_time(const Activity *game, int next_team) {
    return game->clock.minutes_left == 0 &&
           game->teams[next_team].turns_dealt >= game->teams[game->turn.team].turns_dealt;
}

int activity_next_performer(const Activity *game, const Roster *roster) {
    int team = activity_next_team(game, roster);
    if (team == NONE || game->phase == ACTIVITY_OVER || activity_finish_is_reached(game) ||
        activity_turns_left(game, roster) == 0 || is_out_of_time(game, team)) {
        return NONE;
    }
    return activity_next_in_team(game, team, roster);
}
