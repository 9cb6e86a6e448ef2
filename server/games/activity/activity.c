#include "games/activity/activity.h"

#include "games/activity/computer/computer.h"
#include "games/activity/flow.h"
#include "games/activity/house_rules.h"
#include "games/activity/own_cards.h"
#include "games/activity/team_modes.h"
#include "games/activity/wording.h"

static int max_teams(const void *state) {
    return ((const Activity *)state)->settings.together ? 1 : MAX_TEAMS;
}

static bool plays_own_terms(const void *state) {
    return ((const Activity *)state)->settings.deck == DECK_OWN;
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

static Refusal can_start(const void *state, const Play *play, json_t *remedy) {
    const ActivitySettings *chosen = &((const Activity *)state)->settings;
    Refusal refusal = chosen->together ? check_one_team(play->roster) : check_teams(play->roster);
    bool suits_one_team = play->roster->count <= MAX_TOGETHER_SIZE;
    if (play->roster->count >= MIN_TEAM_SIZE && suits_one_team != chosen->together) {
        put_bool(remedy, "together", suits_one_team);
    }
    if (refusal) {
        return refusal;
    }
    if (!team_modes_suffice(chosen->modes, play)) {
        return REFUSED_NO_MIMING;
    }
    return own_cards_check(state, play);
}

static bool can_join(const void *state, int team, const Play *play) {
    const Activity *game = state;
    int size = roster_of_team(play->roster, team).count;
    bool has_room = !game->settings.together || size < MAX_TOGETHER_SIZE;
    return game->phase != ACTIVITY_PERFORM && size > 0 && has_room;
}

// A7, A9
static Spotlight spotlight(const void *state) {
    const Activity *game = state;
    const Turn *turn = &game->turn;
    bool performs = game->phase == ACTIVITY_PERFORM;
    bool acts_in_person = performs ? turn->medium == MEDIUM_ROOM : game->phase == ACTIVITY_READY;
    ScreenUse use = turn->mode == MODE_DRAW ? SCREEN_INK : SCREEN_PUPPET;
    return (Spotlight){
        .seat = turn->performer,
        .is_pending = game->phase < ACTIVITY_RESULT,
        .use = performs && activity_uses_surface(turn) ? use : SCREEN_UNUSED,
        .silenced = performs && turn->mode != MODE_DESCRIBE,
        .hidden = performs && turn->mode == MODE_DRAW,
        .featured = turn->mode == MODE_ACT && acts_in_person,
    };
}

static bool is_performing(const void *state, int seat) {
    const Activity *game = state;
    return game->phase == ACTIVITY_PERFORM && seat == game->turn.performer;
}

static void detach(void *state) {
    Activity *game = state;
    transcript_detach(&game->turn.guesses);
    transcript_detach(&game->turn.clues);
    whispers_detach(&game->turn.whispers);
    recap_detach(&game->recap);
}

static size_t owned_bytes(const void *state) {
    const Activity *game = state;
    return transcript_bytes(&game->turn.guesses) + transcript_bytes(&game->turn.clues) +
           whispers_bytes(&game->turn.whispers) + recap_bytes(&game->recap);
}

static void release(void *state) {
    Activity *game = state;
    transcript_free(&game->turn.guesses);
    transcript_free(&game->turn.clues);
    whispers_free(&game->turn.whispers);
    recap_free(&game->recap);
}

static const OwnedMemory OWNED_MEMORY = {detach, owned_bytes, release};

const Game ACTIVITY_GAME = {
    .name = "activity",
    .state_size = sizeof(Activity),
    .owned = &OWNED_MEMORY,
    .min_seats = MIN_TEAM_SIZE,
    .max_seats = MAX_SEATS,
    .min_team_size = MIN_TEAM_SIZE,
    .settings = ACTIVITY_SETTINGS,
    .moves = ACTIVITY_MOVES,
    .max_teams = max_teams,
    .plays_own_terms = plays_own_terms,
    .can_start = can_start,
    .start = activity_start,
    .end = activity_end,
    .wipe = activity_wipe,
    .summary = activity_summary,
    .translate = terms_view,
    .phase_offset = offsetof(Activity, phase),
    .final_phase = ACTIVITY_OVER,
    .roles = activity_roles,
    .can_join = can_join,
    .follow_roster = activity_follow_roster,
    .renew_secret = activity_renew_secret,
    .next_deadline = activity_next_deadline,
    .run_deadline = activity_run_deadline,
    .spotlight = spotlight,
    .is_performing = is_performing,
    .shared_view = activity_shared_view,
    .own_view = activity_own_view,
    .computer_move = activity_computer_move,
    .save = activity_save,
    .load = activity_load,
};
