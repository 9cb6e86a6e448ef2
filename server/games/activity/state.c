#include "games/activity/state.h"

#include "base/text.h"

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

static bool has_only_computers_beside(int performer, int team, const Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        const Seat *seat = &roster->seats[i];
        if (seat->team == team && seat->number != performer && !seat_is_computer(seat)) {
            return false;
        }
    }
    return true;
}

bool activity_only_computers_guess(const Turn *turn, const Roster *roster) {
    return has_only_computers_beside(turn->performer, turn->team, roster);
}

bool activity_is_for_computers(int performer, const Roster *roster) {
    const Seat *seat = roster_find(roster, performer);
    return seat &&
           (seat_is_computer(seat) || has_only_computers_beside(performer, seat->team, roster));
}

Lineups activity_lineups(const Roster *roster) {
    Lineups lineups = {0};
    for (int i = 0; i < roster->count; i++) {
        if (activity_team_plays(roster, roster->seats[i].team)) {
            bool is_for_computers = activity_is_for_computers(roster->seats[i].number, roster);
            lineups.has_computers |= is_for_computers;
            lineups.has_people |= !is_for_computers;
        }
    }
    return lineups;
}

CardLevel activity_card_level(const Turn *turn, const Roster *roster) {
    const Seat *performer = roster_find(roster, turn->performer);
    return performer ? performer->cards : CARDS_ALL;
}

void activity_write_card(Turn *turn, int card, Term term) {
    turn->card = card;
    text_copy(turn->term, sizeof turn->term, term.text);
    text_copy(turn->hint, sizeof turn->hint, term.hint ? term.hint : "");
    text_copy(turn->answers, sizeof turn->answers, term.answers ? term.answers : "");
    turn->is_replayed = false;
    turn->has_own_mode = false;
}

bool activity_is_race(const Activity *game) {
    return game->settings.ends_with == ENDS_WITH_FINISH && !game->is_replay &&
           game->sprint.count == 0;
}

bool activity_may_swap(const Activity *game) {
    return game->settings.swap && game->phase == ACTIVITY_READY && !game->turn.swapped &&
           !game->turn.is_replayed && game->sprint.count == 0;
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

// A20. Nobody gets a turn twice, or a team could hand it round until it liked the card.
SeatSet activity_deputies(const Activity *game, const Roster *roster) {
    SeatSet team = roster_of_team(roster, game->turn.team);
    SeatSet deputies = {0};
    for (int i = 0; i < team.count && game->phase == ACTIVITY_READY && game->sprint.count == 0;
         i++) {
        int seat = team.numbers[i];
        if (seat != game->turn.performer && !seat_set_has(&game->turn.declined, seat)) {
            seat_set_add(&deputies, seat);
        }
    }
    return deputies;
}
