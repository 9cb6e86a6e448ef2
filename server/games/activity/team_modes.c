#include "games/activity/team_modes.h"

#include "games/activity/computer/clues.h"
#include "games/play_languages.h"

// They speak the room's language, and only some languages have clues for them.
static bool computers_can_describe(int team, const Play *play) {
    SeatSet members = roster_of_team(play->roster, team);
    for (int i = 0; i < members.count; i++) {
        if (play_language_of(play, members.numbers[i]) != play->language) {
            return false;
        }
    }
    return clues_term_count(play->language) > 0;
}

int team_modes(int modes, int team, const Play *play) {
    if (!activity_team_has_computer(play->roster, team)) {
        return modes;
    }
    return modes & (1 << MODE_DRAW | computers_can_describe(team, play) << MODE_DESCRIBE);
}

int team_modes_of_any(int modes, const Play *play) {
    int playable = 0;
    for (int team = 0; team < MAX_TEAMS; team++) {
        playable |= activity_team_plays(play->roster, team) ? team_modes(modes, team, play) : 0;
    }
    return playable;
}

bool team_modes_suffice(int modes, const Play *play) {
    for (int team = 0; team < MAX_TEAMS; team++) {
        if (team_modes(modes, team, play) == 0) {
            return false;
        }
    }
    return true;
}
