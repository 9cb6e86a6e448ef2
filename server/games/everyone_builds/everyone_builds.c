#include "games/everyone_builds/everyone_builds.h"

#include "games/everyone_builds/flow.h"
#include "games/everyone_builds/seats.h"

// P1
static Refusal can_start(const void *state, const Play *play, json_t *remedy) {
    (void)state;
    (void)remedy;
    const Roster *roster = play->roster;
    if (roster->count < MIN_BUILDERS) {
        return REFUSED_NEED_PLAYERS;
    }
    if (roster->count > MAX_BUILDERS) {
        return REFUSED_TOO_MANY_PLAYERS;
    }
    int devices = 0;
    for (int i = 0; i < roster->count; i++) {
        devices += builds_leads_partners(roster, roster->seats[i].number);
    }
    return devices < MIN_BUILDERS ? REFUSED_NEED_DEVICES : ACCEPTED;
}

// Getting up and sitting down again must not buy a second guess.
static bool can_join(const void *state, int team, const Play *play) {
    (void)team;
    (void)play;
    return ((const Builds *)state)->phase != BUILDS_GUESS;
}

// A builder gives no hint while the picture is guessed, and has the word when it is revealed.
static Spotlight spotlight(const void *state) {
    const Builds *game = state;
    const Felt *felt = builds_felt_on_show(game);
    bool is_guessed = game->phase == BUILDS_GUESS;
    return (Spotlight){
        .seat = felt ? felt->builders.numbers[0] : NONE,
        .is_pending = is_guessed,
        .is_for_all = true,
        .silenced = is_guessed,
        .hidden = is_guessed,
    };
}

static bool is_performing(const void *state, int seat) {
    const Builds *game = state;
    int index = builds_felt_index(game, seat);
    return game->phase == BUILDS_BUILD && index != NONE && !game->felts[index].is_done;
}

const Game EVERYONE_BUILDS_GAME = {
    .name = "everyone_builds",
    .state_size = sizeof(Builds),
    .phase_offset = offsetof(Builds, phase),
    .final_phase = BUILDS_OVER,
    .min_seats = MIN_BUILDERS,
    .max_seats = MAX_BUILDERS,
    .settings = BUILDS_SETTINGS,
    .moves = BUILDS_MOVES,
    .can_start = can_start,
    .start = builds_start,
    .end = builds_end,
    .wipe = builds_wipe,
    .summary = builds_summary,
    .translate = board_translate,
    .roles = builds_roles,
    .can_join = can_join,
    .follow_roster = builds_follow_roster,
    .renew_secret = builds_renew_secret,
    .next_deadline = builds_next_deadline,
    .run_deadline = builds_run_deadline,
    .spotlight = spotlight,
    .is_performing = is_performing,
    .shared_view = builds_shared_view,
    .own_view = builds_own_view,
    .computer_move = builds_computer_move,
    .save = builds_save,
    .load = builds_load,
};
