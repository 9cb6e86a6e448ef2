#include "games/leglos/leglos.h"

#include "games/leglos/computer/computer.h"
#include "games/leglos/flow.h"

// L4, L16
static Refusal can_start(const void *state, const Play *play, json_t *remedy) {
    (void)state;
    (void)remedy;
    if (play->roster->count < MIN_PLAYERS) {
        return REFUSED_NEED_PLAYERS;
    }
    return play->roster->count > MAX_PLAYERS ? REFUSED_TOO_MANY_PLAYERS : ACCEPTED;
}

// L15
static Spotlight spotlight(const void *state) {
    const Leglos *game = state;
    bool builds = game->phase == LEGLOS_BUILD;
    return (Spotlight){
        .seat = game->artist.holder,
        .is_pending = game->phase < LEGLOS_TALLY,
        .use = builds ? SCREEN_WOOD : SCREEN_UNUSED,
        .silenced = builds,
        .hidden = builds,
    };
}

static bool is_performing(const void *state, int seat) {
    const Leglos *game = state;
    return game->phase == LEGLOS_BUILD && seat == game->artist.holder;
}

const Game LEGLOS_GAME = {
    .name = "leglos",
    .state_size = sizeof(Leglos),
    .min_seats = MIN_PLAYERS,
    .max_seats = MAX_PLAYERS,
    .settings = LEGLOS_SETTINGS,
    .moves = LEGLOS_MOVES,
    .can_start = can_start,
    .start = leglos_start,
    .end = leglos_end,
    .wipe = leglos_wipe,
    .forget_pictures = leglos_forget_pictures,
    .summary = leglos_summary,
    .translate = board_translate,
    .phase_offset = offsetof(Leglos, phase),
    .final_phase = LEGLOS_OVER,
    .roles = leglos_roles,
    .follow_roster = leglos_follow_roster,
    .renew_secret = leglos_renew_secret,
    .next_deadline = leglos_next_deadline,
    .run_deadline = leglos_run_deadline,
    .spotlight = spotlight,
    .is_performing = is_performing,
    .shared_view = leglos_shared_view,
    .own_view = leglos_own_view,
    .computer_move = leglos_computer_move,
    .save = leglos_save,
    .load = leglos_load,
};
