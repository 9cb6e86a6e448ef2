#include "games/activity/needs.h"

enum {
    TYPING_SLOWDOWN = 2
};

// N1. It holds for every team, so that nobody is left out of a turn and no team gains time by it.
bool activity_types_clues(const Activity *game, const Roster *roster) {
    return game->turn.mode == MODE_DESCRIBE && !roster_all_hear(roster);
}

int activity_turn_seconds(const Activity *game, const Roster *roster) {
    return game->settings.seconds * (activity_types_clues(game, roster) ? TYPING_SLOWDOWN : 1);
}

static bool team_describes(const Roster *roster, int team) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].team == team && roster->seats[i].needs.team_describes) {
            return true;
        }
    }
    return false;
}

// N3. With Describe switched off, there may be no terms for it.
bool activity_must_describe(const Activity *game, int performer, const Roster *roster) {
    const Seat *seat = roster_find(roster, performer);
    return seat && (game->settings.modes & 1 << MODE_DESCRIBE) &&
           (seat->needs.cant_see || team_describes(roster, seat->team));
}
