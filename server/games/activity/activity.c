#include "games/activity/activity.h"

#include "games/activity/cards.h"
#include "games/activity/flow.h"
#include "games/activity/moves.h"
#include "games/activity/save.h"
#include "games/activity/settings.h"
#include "games/activity/view.h"

static void init(void *state) {
    Activity *game = state;
    game->settings = ACTIVITY_DEFAULTS;
    game->phase = ACTIVITY_OVER;
}

static void configure(void *state, Fields *fields, const Play *play) {
    (void)play;
    activity_settings_read(&((Activity *)state)->settings, fields);
}

static json_t *settings(const void *state, const Play *play) {
    (void)play;
    return activity_settings_json(&((const Activity *)state)->settings);
}

static int max_teams(const void *state) {
    return ((const Activity *)state)->settings.together ? 1 : MAX_TEAMS;
}

// A1
static Refusal check_teams(const Roster *roster) {
    if (roster->count < 2 * MIN_TEAM_SIZE) {
        return REFUSED_NEED_TEAMS;
    }
    for (int team = 0; team < MAX_TEAMS; team++) {
        if (roster_of_team(roster, team).count == 1) {
            return REFUSED_LONE_PLAYER;
        }
    }
    return activity_playing_teams(roster) >= 2 ? ACCEPTED : REFUSED_NEED_TEAMS;
}

static Refusal check_one_team(const Roster *roster) {
    bool fits = activity_team_plays(roster, 0) && roster->count <= MAX_TOGETHER_SIZE;
    return fits ? ACCEPTED : REFUSED_TOGETHER_SIZE;
}

static Refusal can_start(const void *state, const Play *play) {
    const ActivitySettings *chosen = &((const Activity *)state)->settings;
    Refusal refusal = chosen->together ? check_one_team(play->roster) : check_teams(play->roster);
    if (refusal) {
        return refusal;
    }
    return cards_suffice(chosen, play) ? ACCEPTED : REFUSED_NEED_TERMS;
}

static bool is_over(const void *state) {
    return ((const Activity *)state)->phase == ACTIVITY_OVER;
}

static bool can_join(const void *state, int team, const Play *play) {
    const Activity *game = state;
    int size = roster_of_team(play->roster, team).count;
    bool has_room = !game->settings.together || size < MAX_TOGETHER_SIZE;
    return game->phase != ACTIVITY_PERFORM && size > 0 && has_room;
}

// A7, A9. Ink is for the screen in Draw, and the puppet for the screen in Act.
static Maker maker(const void *state) {
    const Activity *game = state;
    const Turn *turn = &game->turn;
    if (game->phase != ACTIVITY_PERFORM || turn->medium != MEDIUM_SCREEN ||
        turn->mode == MODE_DESCRIBE) {
        return (Maker){SCREEN_UNUSED, turn->performer};
    }
    return (Maker){turn->mode == MODE_DRAW ? SCREEN_INK : SCREEN_PUPPET, turn->performer};
}

// A7, A9
static Spotlight spotlight(const void *state) {
    const Activity *game = state;
    const Turn *turn = &game->turn;
    bool performs = game->phase == ACTIVITY_PERFORM;
    bool acts_in_person = performs ? turn->medium == MEDIUM_ROOM : game->phase == ACTIVITY_READY;
    return (Spotlight){
        .seat = turn->performer,
        .silenced = performs && turn->mode != MODE_DESCRIBE,
        .hidden = performs && turn->mode == MODE_DRAW,
        .featured = turn->mode == MODE_ACT && acts_in_person,
    };
}

const Game ACTIVITY_GAME = {
    .name = "activity",
    .state_size = sizeof(Activity),
    .max_seats = MAX_SEATS,
    .moves = ACTIVITY_MOVES,
    .init = init,
    .configure = configure,
    .settings = settings,
    .max_teams = max_teams,
    .can_start = can_start,
    .start = activity_start,
    .end = activity_end,
    .is_over = is_over,
    .can_join = can_join,
    .remove_seat = activity_remove_seat,
    .next_deadline = activity_next_deadline,
    .run_deadline = activity_run_deadline,
    .maker = maker,
    .spotlight = spotlight,
    .view = activity_view,
    .save = activity_save,
    .load = activity_load,
};
