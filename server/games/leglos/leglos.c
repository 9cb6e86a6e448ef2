#include "games/leglos/leglos.h"

#include "games/leglos/computer/computer.h"
#include "games/leglos/flow.h"
#include "games/leglos/moves.h"
#include "games/leglos/save.h"
#include "games/leglos/settings.h"
#include "games/leglos/view.h"

static void init(void *state) {
    Leglos *game = state;
    game->settings = LEGLOS_DEFAULTS;
    game->phase = LEGLOS_OVER;
}

static void configure(void *state, Fields *fields, const Play *play) {
    Leglos *game = state;
    leglos_settings_read(&game->settings, fields);
    int artist = game->settings.first_artist;
    if (fields_has(fields, "first_artist") && artist != NONE) {
        fields_require(fields, "first_artist", roster_find(play->roster, artist) != NULL);
    }
}

static json_t *settings(const void *state, const Play *play) {
    LeglosSettings shown = ((const Leglos *)state)->settings;
    if (!roster_find(play->roster, shown.first_artist)) {
        shown.first_artist = NONE;
    }
    return leglos_settings_json(&shown);
}

static int max_teams(const void *state) {
    (void)state;
    return 0;
}

// L4, L16
static Refusal can_start(const void *state, const Play *play) {
    (void)state;
    if (play->roster->count < MIN_PLAYERS) {
        return REFUSED_NEED_PLAYERS;
    }
    return play->roster->count > MAX_PLAYERS ? REFUSED_TOO_MANY_PLAYERS : ACCEPTED;
}

static bool is_over(const void *state) {
    return ((const Leglos *)state)->phase == LEGLOS_OVER;
}

static Maker maker(const void *state) {
    const Leglos *game = state;
    return (Maker){game->phase == LEGLOS_BUILD ? SCREEN_WOOD : SCREEN_UNUSED, game->artist.holder};
}

// L15
static Spotlight spotlight(const void *state) {
    const Leglos *game = state;
    bool builds = game->phase == LEGLOS_BUILD;
    return (Spotlight){.seat = game->artist.holder, .silenced = builds, .hidden = builds};
}

const Game LEGLOS_GAME = {
    .name = "leglos",
    .state_size = sizeof(Leglos),
    .max_seats = MAX_PLAYERS,
    .moves = LEGLOS_MOVES,
    .init = init,
    .configure = configure,
    .settings = settings,
    .max_teams = max_teams,
    .can_start = can_start,
    .start = leglos_start,
    .end = leglos_end,
    .is_over = is_over,
    .remove_seat = leglos_remove_seat,
    .next_deadline = leglos_next_deadline,
    .run_deadline = leglos_run_deadline,
    .maker = maker,
    .spotlight = spotlight,
    .view = leglos_view,
    .computer_move = leglos_computer_move,
    .save = leglos_save,
    .load = leglos_load,
};
