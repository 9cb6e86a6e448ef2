#include "games/activity/flow.h"

#include "base/text.h"
#include "games/activity/cards.h"
#include "games/activity/needs.h"
#include "games/activity/replay.h"
#include "games/activity/result.h"
#include "games/activity/solo.h"
#include "games/activity/team_modes.h"
#include "games/activity/track.h"
#include "games/activity/turn_order.h"

// A team that can't play the track's mode draws and describes in turn instead.
static Mode mode_for(const Activity *game, const Play *play) {
    const Team *team = &game->teams[game->turn.team];
    int playable = team_modes(game->settings.modes, game->turn.team, play);
    bool can_describe = playable & 1 << MODE_DESCRIBE;
    if (can_describe && activity_must_describe(game, game->turn.performer, play->roster)) {
        return MODE_DESCRIBE;
    }
    Mode mode = track_mode(&game->track, team->position);
    if (playable & 1 << mode) {
        return mode;
    }
    bool draws = playable & 1 << MODE_DRAW && team->turns_dealt % 2;
    return can_describe && !draws ? MODE_DESCRIBE : MODE_DRAW;
}

void activity_count_words_left(Activity *game, const Play *play) {
    WordsLeft left = {0};
    if (game->is_replay) {
        left = replay_left(game, play);
    } else if (game->settings.ends_with == ENDS_WITH_WORDS) {
        left = own_cards_left(game, play);
    }
    bool has_no_others = game->is_replay || game->settings.deck == DECK_OWN;
    game->words_left = left.count;
    game->needs_people = has_no_others && left.count > 0 && left.known == 0 &&
                         activity_lineups(play->roster).has_people;
}

static void deal_card_again(Activity *game, Play *play) {
    game->turn.mode = mode_for(game, play);
    cards_draw(game, game->turn.term, play);
    activity_count_words_left(game, play);
    play->prompt++;
}

static void deal_turn(Activity *game, int team, Play *play) {
    SeatSet line_up = roster_of_team(play->roster, team);
    int performer = activity_next_in_team(game, team, play->roster);
    rotation_give(&game->teams[team].performer, performer, &line_up);
    seat_set_add(&game->performed, performer);
    game->teams[team].turns_dealt++;
    char last_term[sizeof game->turn.term];
    text_copy(last_term, sizeof last_term, game->turn.term);
    transcript_free(&game->turn.guesses);
    transcript_free(&game->turn.clues);
    whispers_free(&game->turn.whispers);
    game->turn = (Turn){
        .team = team,
        .performer = performer,
        .timer = timer_full(game->settings.seconds),
        .outcome = {.team = NONE, .guesser = NONE, .from = NONE},
        .typed_by = NONE,
    };
    game->turn.mode = mode_for(game, play);
    cards_draw(game, last_term, play);
    activity_count_words_left(game, play);
    game->phase = ACTIVITY_READY;
    game->turn_number++;
    play->prompt++;
}

// A4
static int draw_opening_team(const Activity *game, Play *play) {
    int team = NONE;
    do {
        team = random_below(play->random, MAX_TEAMS);
    } while (!activity_team_performs(game, team, play->roster));
    return team;
}

static void start_recap(Activity *game) {
    recap_keep_missed(&game->recap);
    game->is_replay = game->settings.replay_missed && game->recap.count > 0;
    game->settings.replay_missed = false;
    if (!game->is_replay) {
        recap_free(&game->recap);
    }
}

// A mode is left off the track if no team would ever play it.
static Track deal_track(const Activity *game, Play *play) {
    ActivitySettings settings = game->settings;
    settings.modes =
        game->sprint.count > 0 ? 1 << MODE_DRAW : team_modes_of_any(settings.modes, play);
    return track_deal(&settings, play->random);
}

// The turns go on from where the last game left them.
static void start_teams(Activity *game) {
    bool is_first = game->turn_number == 0;
    for (int team = 0; team < MAX_TEAMS; team++) {
        Rotation performer = is_first ? ROTATION_UNSTARTED : game->teams[team].performer;
        game->teams[team] = (Team){.performer = performer};
    }
    game->performed_before = game->performed;
    game->performed = (SeatSet){0};
}

void activity_start(void *state, Play *play) {
    Activity *game = state;
    start_teams(game);
    game->turn_number = 0;
    game->turn.card = NONE;
    game->turn.term[0] = '\0';
    game->last_turn = (PastTurn){0};
    game->clock = game_clock_start(game->settings.minutes, play->now_ms);
    start_recap(game);
    sprint_start(game, play);
    game->track = deal_track(game, play);
    own_cards_start(game, play);
    activity_count_words_left(game, play);
    deal_turn(game, draw_opening_team(game, play), play);
}

// A20
void activity_delegate_turn(Activity *game, int teammate, Play *play) {
    Turn *turn = &game->turn;
    // Whoever was next anyway doesn't perform twice in a row.
    if (teammate == activity_next_in_team(game, turn->team, play->roster)) {
        SeatSet line_up = roster_of_team(play->roster, turn->team);
        rotation_give(&game->teams[turn->team].performer, teammate, &line_up);
    }
    seat_set_add(&turn->declined, turn->performer);
    seat_set_add(&game->performed, teammate);
    turn->performer = teammate;
    deal_card_again(game, play);
}

// Ink belongs to a prompt, so a new prompt is a clean sheet that no undo can reach behind.
Refusal activity_wipe(void *state, Fields *fields, Play *play) {
    (void)state;
    (void)fields;
    play->prompt++;
    return play->has_ink ? ACCEPTED : REFUSED_NOT_NOW;
}

void activity_end(void *state, Play *play) {
    Activity *game = state;
    // Whoever never got to begin opens the next game for their team.
    if (game->phase == ACTIVITY_READY) {
        seat_set_remove(&game->performed, game->turn.performer);
        game->teams[game->turn.team].performer = (Rotation){NONE, game->turn.performer};
    }
    timer_stop(&game->turn.timer, play->now_ms);
    activity_keep_turn(game, play);
    game->phase = ACTIVITY_OVER;
}

void activity_next_turn(Activity *game, Play *play) {
    if (activity_next_performer(game, play->roster) == NONE) {
        activity_end(game, play);
        return;
    }
    activity_keep_turn(game, play);
    solo_relieve_typing(game, play->roster);
    deal_turn(game, activity_next_team(game, play->roster), play);
}

// A5, A11
void activity_follow_pieces(Activity *game, Play *play) {
    const Turn *turn = &game->turn;
    if (activity_finish_is_reached(game)) {
        activity_end(game, play);
    } else if (!turn->has_own_mode && turn->mode != mode_for(game, play)) {
        deal_card_again(game, play);
    }
}

// A need that is taken back changes no card, or switching it would deal until the card pleased.
static bool card_suits_players(const Activity *game, const Play *play) {
    const Turn *turn = &game->turn;
    bool suits_needs = turn->mode == MODE_DESCRIBE || mode_for(game, play) != MODE_DESCRIBE ||
                       !activity_must_describe(game, turn->performer, play->roster);
    return suits_needs && cards_suit_computers(turn, play);
}

void activity_follow_roster(void *state, int seat, Play *play) {
    Activity *game = state;
    for (int team = 0; team < MAX_TEAMS; team++) {
        Rotation *performer = &game->teams[team].performer;
        SeatSet line_up = roster_of_team(play->roster, team);
        rotation_give(performer, performer->holder, &line_up);
    }
    seat_set_remove(&game->performed, seat);
    whispers_drop(&game->turn.whispers, seat);
    bool turn_is_lost =
        seat == game->turn.performer || !activity_team_plays(play->roster, game->turn.team);
    if (activity_playing_teams(play->roster) < (game->settings.together ? 1 : 2)) {
        activity_end(game, play);
    } else if (turn_is_lost && game->phase < ACTIVITY_RESULT) {
        activity_settle_turn(game, NONE, NONE, play);
    } else if (game->phase == ACTIVITY_READY && !card_suits_players(game, play)) {
        deal_card_again(game, play);
    } else if (game->phase == ACTIVITY_READY && cards_mend_picture(game, play)) {
        play->prompt++;
    }
    activity_count_words_left(game, play);
}

// The turn begins anew. The old term is never revealed, so its picture isn't kept either.
void activity_renew_secret(void *state, int seat, Play *play) {
    Activity *game = state;
    Turn *turn = &game->turn;
    if (seat != turn->performer || game->phase >= ACTIVITY_RESULT) {
        return;
    }
    if (turn->is_replayed || !cards_swap(game, play)) {
        cards_draw(game, turn->term, play);
    }
    activity_count_words_left(game, play);
    transcript_free(&turn->guesses);
    transcript_free(&turn->clues);
    whispers_free(&turn->whispers);
    turn->was_begun = false;
    turn->partly_count = 0;
    turn->stumped = (SeatSet){0};
    turn->medium = MEDIUM_ROOM;
    turn->timer = timer_full(game->settings.seconds);
    game->phase = ACTIVITY_READY;
    play->prompt++;
}

int64_t activity_next_deadline(const void *state) {
    const Activity *game = state;
    int64_t turn_ms =
        game->phase == ACTIVITY_PERFORM ? timer_deadline(&game->turn.timer) : NO_DEADLINE;
    int64_t minute_ms = game_clock_deadline(&game->clock);
    return turn_ms < minute_ms ? turn_ms : minute_ms;
}

void activity_run_deadline(void *state, Play *play) {
    Activity *game = state;
    if (game_clock_deadline(&game->clock) <= play->now_ms) {
        game_clock_tick(&game->clock);
    } else {
        // A16
        activity_settle_turn(game, NONE, NONE, play);
    }
}
