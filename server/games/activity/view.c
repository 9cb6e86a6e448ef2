#include "games/activity/activity.h"

#include "games/activity/house_rules.h"
#include "games/activity/needs.h"
#include "games/activity/own_cards.h"
#include "games/activity/solo.h"
#include "games/activity/track.h"
#include "games/activity/turn_order.h"
#include "games/activity/wording.h"
#include "games/feat.h"

static json_t *teams_view(const Activity *game, const Roster *roster) {
    json_t *teams = json_array();
    for (int team = 0; team < MAX_TEAMS; team++) {
        SeatSet seats = roster_of_team(roster, team);
        if (seats.count > 0) {
            json_t *entry = append_object(teams);
            put_int(entry, "team", team);
            put_json(entry, "seats", seat_set_json(&seats));
            put_int(entry, "position", game->teams[team].position);
        }
    }
    return teams;
}

static bool sits_in_team_of(const SeatSet *viewer, int seat, const Roster *roster) {
    const Seat *guesser = roster_find(roster, seat);
    for (int i = 0; guesser && i < viewer->count; i++) {
        if (roster_find(roster, viewer->numbers[i])->team == guesser->team) {
            return true;
        }
    }
    return false;
}

// How much of a guess's ruling is shown.
typedef enum {
    SHOWS_TEXT,
    SHOWS_VERDICT,
    SHOWS_ALL,
} Detail;

static json_t *guess_view(const Line *guess, const char *text, Detail detail) {
    json_t *entry = json_object();
    put_int(entry, "index", guess->index);
    put_int(entry, "seat", guess->seat);
    put_text(entry, "text", text);
    if (detail >= SHOWS_VERDICT) {
        put_text(entry, "verdict", GUESS_VERDICT_NAMES[guess->ruling.verdict]);
    }
    if (detail == SHOWS_ALL) {
        put_bool(entry, "whole", guess->ruling.is_whole);
    }
    return entry;
}

static bool term_is_out(const Activity *game) {
    return game->phase >= ACTIVITY_RESULT;
}

// A close guess is a hint. Until the term is out, only its guesser and the performer learn that it
// is close, and in an open round no rival reads it at all. Nor does a TV, which rivals can see.
static bool is_for_team_only(const Activity *game, const Line *guess, const Roster *roster) {
    return guess->ruling.verdict == GUESS_CLOSE && !term_is_out(game) &&
           activity_is_open(game, roster);
}

static json_t *shared_guesses(const Activity *game, const Roster *roster) {
    const Transcript *typed = &game->turn.guesses;
    Detail detail = term_is_out(game) ? SHOWS_ALL : SHOWS_TEXT;
    json_t *guesses = json_array();
    const char *text = typed->texts.bytes;
    for (int i = 0; i < typed->count; i++, text = text_list_next(text)) {
        if (!is_for_team_only(game, &typed->lines[i], roster)) {
            json_array_append_new(guesses, guess_view(&typed->lines[i], text, detail));
        }
    }
    return guesses;
}

// Most are the very entries of `shared`, which needn't be built or written again.
static json_t *own_guesses(const Activity *game, const SeatSet *viewer, const Roster *roster,
                           const json_t *shared) {
    const Transcript *typed = &game->turn.guesses;
    bool performs = seat_set_has(viewer, game->turn.performer);
    json_t *guesses = json_array();
    size_t next_shared = 0;
    const char *text = typed->texts.bytes;
    for (int i = 0; i < typed->count; i++, text = text_list_next(text)) {
        const Line *guess = &typed->lines[i];
        json_t *for_all =
            is_for_team_only(game, guess, roster) ? NULL : json_array_get(shared, next_shared++);
        if (performs) {
            json_array_append_new(guesses, guess_view(guess, text, SHOWS_ALL));
        } else if (seat_set_has(viewer, guess->seat)) {
            json_array_append_new(guesses, guess_view(guess, text, SHOWS_VERDICT));
        } else if (for_all) {
            json_array_append(guesses, for_all);
        } else if (sits_in_team_of(viewer, guess->seat, roster)) {
            json_array_append_new(guesses, guess_view(guess, text, SHOWS_TEXT));
        }
    }
    return guesses;
}

static json_t *clues_view(const Transcript *typed) {
    json_t *clues = json_array();
    const char *text = typed->texts.bytes;
    for (int i = 0; i < typed->count; i++, text = text_list_next(text)) {
        json_t *entry = append_object(clues);
        put_int(entry, "index", typed->lines[i].index);
        put_text(entry, "text", text);
    }
    return clues;
}

// How far a team has come, or NONE if it is out of the race.
static int standing(const Activity *game, int team, const Roster *roster) {
    int position = game->teams[team].position;
    bool has_arrived = activity_is_race(game) && position == game->track.finish;
    bool has_no_goal = game->settings.ends_with != ENDS_WITH_FINISH && !game->is_replay;
    bool races = (!game->settings.together || has_no_goal) && activity_team_plays(roster, team);
    // A replay is too short for the track, so one team wins it by getting every word.
    bool has_cleared = game->is_replay && activity_team_plays(roster, team) &&
                       recap_count(&game->recap, WORD_GUESSED) == game->recap.count;
    return has_arrived || races || has_cleared ? position : NONE;
}

static bool has_won(const Activity *game, int team, const Roster *roster) {
    int best = 0;
    for (int rival = 0; rival < MAX_TEAMS; rival++) {
        int position = standing(game, rival, roster);
        best = position > best ? position : best;
    }
    return game->phase == ACTIVITY_OVER && standing(game, team, roster) == best;
}

static json_t *winners_view(const Activity *game, const Roster *roster) {
    json_t *winners = json_array();
    for (int team = 0; team < MAX_TEAMS; team++) {
        if (has_won(game, team, roster)) {
            json_array_append_new(winners, json_integer(team));
        }
    }
    return winners;
}

json_t *activity_summary(const void *state, const Play *play) {
    const Activity *game = state;
    json_t *summary = json_object();
    json_t *scores = put_array(summary, "scores");
    for (int team = 0; team < MAX_TEAMS; team++) {
        SeatSet seats = roster_of_team(play->roster, team);
        if (seats.count > 0) {
            json_t *entry = append_object(scores);
            put_int(entry, "team", team);
            put_json(entry, "seats", seat_set_json(&seats));
            put_int(entry, "score", game->teams[team].position);
            put_bool(entry, "won", has_won(game, team, play->roster));
        }
    }
    put_json(summary, "words", recap_view(&game->recap, play));
    return summary;
}

static void show_outcome(const Outcome *outcome, json_t *view) {
    put_index(view, "team", outcome->team);
    put_index(view, "seat", outcome->guesser);
    put_index(view, "from", outcome->from);
    put_bool(view, "corrected", outcome->is_corrected);
}

static json_t *result_view(const Turn *turn, const Play *play) {
    json_t *result = turn_card_view(turn, play);
    show_outcome(&turn->outcome, result);
    put_json(result, "whispers", whispers_view(&turn->whispers));
    return result;
}

static json_t *team_numbers(unsigned teams) {
    json_t *numbers = json_array();
    for (int team = 0; team < MAX_TEAMS; team++) {
        if (teams & 1U << team) {
            json_array_append_new(numbers, json_integer(team));
        }
    }
    return numbers;
}

static json_t *last_turn_view(const PastTurn *turn, int number, const Play *play) {
    json_t *view = json_object();
    put_int(view, "turn", number);
    put_int(view, "performer", turn->performer);
    put_text(view, "term", turn->term);
    put_json(view, "terms", terms_view(turn->term, play));
    put_json(view, "guessing_teams", team_numbers(turn->guessing_teams));
    show_outcome(&turn->outcome, view);
    return view;
}

static void show_turn(const Activity *game, const Play *play, json_t *view) {
    const Turn *turn = &game->turn;
    put_int(view, "team", turn->team);
    put_int(view, "performer", turn->performer);
    int seconds = activity_turn_seconds(game, play->roster);
    put_int(view, "seconds", seconds);
    Timer unturned = timer_full(seconds);
    timer_show(game->phase == ACTIVITY_READY ? &unturned : &turn->timer, play, view);
    put_text(view, "mode", MODE_NAMES[turn->mode]);
    put_int(view, "points", turn->points);
    put_bool(view, "open", activity_is_open(game, play->roster));
    put_json(view, "guessing_teams", team_numbers(activity_guessing_teams(game, play->roster)));
    put_text(view, "medium", MEDIUM_NAMES[turn->medium]);
    put_bool(view, "surface", activity_uses_surface(turn));
    put_bool(view, "can_swap", activity_may_swap(game));
    SeatSet deputies = activity_deputies(game, play->roster);
    put_json(view, "deputies", seat_set_json(&deputies));
    put_int(view, "partly", turn->partly_count);
    put_json(view, "stumped", seat_set_json(&turn->stumped));
    put_bool(view, "computers_guess", activity_only_computers_guess(turn, play->roster));
    put_bool(view, "types_clues", activity_types_clues(game, play->roster));
    put_json(view, "guesses", shared_guesses(game, play->roster));
    put_json(view, "clues", clues_view(&turn->clues));
    if (game->phase == ACTIVITY_RESULT) {
        json_t *result = result_view(turn, play);
        if (turn->card != NONE && card_set_has(&game->seen.described, turn->card)) {
            put_bool(result, "described", true);
        }
        put_json(view, "result", result);
    }
}

static json_t *words_view(const Activity *game, const Play *play) {
    json_t *words = recap_view(&game->recap, play);
    for (size_t i = 0; i < json_array_size(words) && play->spoken.count > 1; i++) {
        json_t *word = json_array_get(words, i);
        put_json(word, "terms", terms_view(json_string_value(json_object_get(word, "term")), play));
    }
    return words;
}

json_t *activity_shared_view(const void *state, const Play *play) {
    const Activity *game = state;
    json_t *view = json_object();
    put_text(view, "phase", ACTIVITY_PHASE_NAMES[game->phase]);
    put_int(view, "prompt", play->prompt);
    put_int(view, "turn", game->turn_number);
    put_index(view, "turns_left", activity_turns_left(game, play->roster));
    put_bool(view, "race", activity_is_race(game));
    put_index(view, "minutes_left", game->clock.minutes_left);
    put_bool(view, "replay", game->is_replay);
    put_index(view, "next_performer", activity_next_performer(game, play->roster));
    put_json(view, "track", track_json(&game->track));
    put_json(view, "teams", teams_view(game, play->roster));
    put_json(view, "winners", winners_view(game, play->roster));
    show_turn(game, play, view);
    if (activity_last_turn(game)) {
        put_json(view, "last_turn", last_turn_view(&game->last_turn, game->turn_number - 1, play));
    }
    if (game->phase == ACTIVITY_OVER) {
        put_json(view, "words", words_view(game, play));
        sprint_show(game, play, view);
    }
    return view;
}

// Whether a game is against the clock or against other teams, and how large those are.
static json_t *race_of(const Activity *game, const Roster *roster) {
    if (game->settings.together) {
        return json_integer(game->settings.turns);
    }
    json_t *sizes = json_array();
    for (int team = 0; team < MAX_TEAMS; team++) {
        int size = roster_of_team(roster, team).count;
        if (size > 0) {
            json_array_append_new(sizes, json_integer(size));
        }
    }
    return json_pack("[bo]", game->settings.all_open, sizes);
}

// Any finish beats any number of spaces, and the fewer turns the team took, the better.
static void show_feat(const Activity *game, int team, const Roster *roster, json_t *view) {
    static const char *const CONDITIONS[] = {"short_track", "seconds", "level",   "modes",
                                             "swap",        "topics",  "minutes", NULL};
    int position = game->teams[team].position;
    int teams = activity_playing_teams(roster) > 1 ? activity_playing_teams(roster) : 1;
    int turns = (game->turn_number + teams - 1) / teams;
    Feat feat = position < game->track.finish ? (Feat){position, "spaces", position}
                                              : (Feat){position + 1.0 / turns, "turns", turns};
    json_t *conditions = feat_show(feat, view);
    json_array_append_new(conditions, race_of(game, roster));
    feat_add_settings(conditions, settings_json(ACTIVITY_SETTINGS, game, roster), CONDITIONS);
}

json_t *activity_own_view(const void *state, const SeatSet *viewer, const Play *play,
                          const json_t *shared) {
    const Activity *game = state;
    const Turn *turn = &game->turn;
    json_t *view = json_object();
    if (!term_is_out(game)) {
        put_json(view, "guesses",
                 own_guesses(game, viewer, play->roster, json_object_get(shared, "guesses")));
        put_json(view, "whispered", whispers_own_view(&turn->whispers, viewer));
    }
    // A12
    if (game->phase != ACTIVITY_OVER && seat_set_has(viewer, turn->performer)) {
        json_t *secret = turn_secret_view(turn, play);
        if (own_cards_may_describe(game, play)) {
            put_bool(secret, "can_describe", true);
        }
        put_json(view, "secret", secret);
    }
    // Only races can be compared.
    if (game->phase == ACTIVITY_OVER && viewer->count == 1 && activity_is_race(game)) {
        show_feat(game, roster_find(play->roster, viewer->numbers[0])->team, play->roster, view);
    }
    return view;
}
