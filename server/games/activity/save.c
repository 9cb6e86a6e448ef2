#include "games/activity/activity.h"

#include "games/activity/track.h"

static json_t *save_lines(const Transcript *transcript) {
    json_t *saved = json_array();
    const char *text = transcript->texts.bytes;
    for (int i = 0; i < transcript->count; i++, text = text_list_next(text)) {
        const Line *line = &transcript->lines[i];
        json_t *entry = append_object(saved);
        put_int(entry, "index", line->index);
        put_int(entry, "seat", line->seat);
        put_text(entry, "verdict", GUESS_VERDICT_NAMES[line->ruling.verdict]);
        put_bool(entry, "whole", line->ruling.is_whole);
        put_text(entry, "text", text);
    }
    return saved;
}

static json_t *save_outcome(const Outcome *outcome) {
    json_t *saved = json_object();
    put_index(saved, "team", outcome->team);
    put_index(saved, "guesser", outcome->guesser);
    put_index(saved, "from", outcome->from);
    put_bool(saved, "corrected", outcome->is_corrected);
    return saved;
}

static json_t *save_last_turn(const PastTurn *turn) {
    json_t *saved = json_object();
    put_int(saved, "performer", turn->performer);
    put_text(saved, "mode", MODE_NAMES[turn->mode]);
    put_int(saved, "points", turn->points);
    put_text(saved, "term", turn->term);
    put_int(saved, "guessing_teams", turn->guessing_teams);
    put_json(saved, "outcome", save_outcome(&turn->outcome));
    put_index(saved, "inked_prompt", turn->inked_prompt);
    put_bool(saved, "decides_word", turn->decides_word);
    return saved;
}

static json_t *save_turn(const Turn *turn) {
    json_t *saved = json_object();
    put_int(saved, "team", turn->team);
    put_int(saved, "performer", turn->performer);
    put_text(saved, "mode", MODE_NAMES[turn->mode]);
    put_int(saved, "points", turn->points);
    put_index(saved, "card", turn->card);
    put_text(saved, "term", turn->term);
    put_text(saved, "hint", turn->hint);
    put_text(saved, "answers", turn->answers);
    put_bool(saved, "replayed", turn->is_replayed);
    put_bool(saved, "own_mode", turn->has_own_mode);
    put_bool(saved, "swapped", turn->swapped);
    put_json(saved, "declined", seat_set_json(&turn->declined));
    put_text(saved, "medium", MEDIUM_NAMES[turn->medium]);
    put_json(saved, "timer", timer_save(&turn->timer));
    put_bool(saved, "begun", turn->was_begun);
    put_int(saved, "partly_count", turn->partly_count);
    put_json(saved, "stumped", seat_set_json(&turn->stumped));
    put_int(saved, "guess_count", turn->guesses.total);
    put_json(saved, "guesses", save_lines(&turn->guesses));
    put_int(saved, "clue_count", turn->clues.total);
    put_json(saved, "clues", save_lines(&turn->clues));
    put_json(saved, "whispers", whispers_save(&turn->whispers));
    put_json(saved, "outcome", save_outcome(&turn->outcome));
    put_index(saved, "typed_by", turn->typed_by);
    return saved;
}

json_t *activity_save(const void *state) {
    const Activity *game = state;
    json_t *saved = json_object();
    put_json(saved, "seen", seen_save(&game->seen));
    put_text(saved, "phase", ACTIVITY_PHASE_NAMES[game->phase]);
    put_json(saved, "track", track_json(&game->track));
    json_t *teams = put_array(saved, "teams");
    for (int team = 0; team < MAX_TEAMS; team++) {
        json_t *entry = append_object(teams);
        put_int(entry, "position", game->teams[team].position);
        put_json(entry, "performer", rotation_save(&game->teams[team].performer));
        put_int(entry, "turns_dealt", game->teams[team].turns_dealt);
    }
    put_int(saved, "turn_number", game->turn_number);
    put_json(saved, "turn", save_turn(&game->turn));
    if (activity_last_turn(game)) {
        put_json(saved, "last_turn", save_last_turn(&game->last_turn));
    }
    put_json(saved, "clock", game_clock_save(&game->clock));
    put_json(saved, "recap", recap_save(&game->recap));
    put_bool(saved, "replay", game->is_replay);
    put_json(saved, "sprint", picture_list_json(&game->sprint));
    put_json(saved, "performed", seat_set_json(&game->performed));
    put_json(saved, "performed_before", seat_set_json(&game->performed_before));
    put_int(saved, "words_left", game->words_left);
    put_bool(saved, "needs_people", game->needs_people);
    return saved;
}

// Lines without an index are the last ones that were typed.
static void load_lines(Transcript *transcript, Fields *saved, const char *name,
                       const char *total_name) {
    const json_t *lines = fields_array(saved, name, MAX_KEPT_LINES);
    int kept = (int)json_array_size(lines);
    int total = fields_int(saved, total_name, kept, MAX_SERIAL);
    for (int i = 0; i < kept; i++) {
        Fields item = fields_item(saved, lines, i);
        Line line = {.index = fields_int_or(&item, "index", 0, MAX_SERIAL, total - kept + i)};
        line.seat = fields_int_or(&item, "seat", 0, MAX_SERIAL, 0);
        line.ruling.verdict = fields_choice_or(&item, "verdict", GUESS_VERDICT_NAMES, GUESS_WRONG);
        line.ruling.is_whole = fields_bool_or(&item, "whole", false);
        char text[TEXT_BYTES(MAX_CLUE_LENGTH)] = "";
        fields_copy_text(&item, "text", text, sizeof text);
        transcript_add(transcript, line, text);
    }
}

static Outcome load_outcome(Fields *turn) {
    Fields saved = fields_object(turn, "outcome");
    Outcome outcome = {.team = fields_index(&saved, "team", MAX_TEAMS - 1)};
    outcome.guesser = fields_index(&saved, "guesser", MAX_SERIAL);
    outcome.from = fields_index(&saved, "from", MAX_SERIAL);
    outcome.is_corrected = fields_bool_or(&saved, "corrected", false);
    fields_require(&saved, "from", outcome.team == NONE || outcome.from != NONE);
    return outcome;
}

static void load_card(Turn *turn, Fields *saved) {
    turn->points = fields_int(saved, "points", 0, OPEN_ROUND_POINTS);
    turn->card = fields_index_or_none(saved, "card", CARD_NUMBERS - 1);
    fields_copy_text(saved, "term", turn->term, sizeof turn->term);
    if (fields_has(saved, "hint")) {
        fields_copy_text(saved, "hint", turn->hint, sizeof turn->hint);
        fields_copy_text(saved, "answers", turn->answers, sizeof turn->answers);
    }
    turn->is_replayed = fields_bool_or(saved, "replayed", false);
    turn->has_own_mode = fields_bool_or(saved, "own_mode", turn->is_replayed);
}

static void load_turn(Turn *turn, Fields *saved) {
    turn->team = fields_int(saved, "team", 0, MAX_TEAMS - 1);
    turn->performer = fields_int(saved, "performer", 0, MAX_SERIAL);
    turn->mode = fields_choice(saved, "mode", MODE_NAMES);
    load_card(turn, saved);
    turn->swapped = fields_bool(saved, "swapped");
    turn->declined =
        fields_has(saved, "declined") ? seat_set_read(saved, "declined") : (SeatSet){0};
    turn->medium = fields_choice(saved, "medium", MEDIUM_NAMES);
    turn->timer = timer_load(saved, "timer");
    turn->was_begun = fields_bool_or(saved, "begun", false);
    turn->partly_count = fields_int(saved, "partly_count", 0, MAX_SERIAL);
    turn->stumped = fields_has(saved, "stumped") ? seat_set_read(saved, "stumped") : (SeatSet){0};
    load_lines(&turn->guesses, saved, "guesses", "guess_count");
    load_lines(&turn->clues, saved, "clues", "clue_count");
    turn->outcome = load_outcome(saved);
    whispers_load(&turn->whispers, saved, "whispers");
    turn->typed_by = fields_index_or_none(saved, "typed_by", MAX_TEAMS - 1);
}

static void load_last_turn(PastTurn *turn, Fields *saved) {
    turn->is_open_to_correction = true;
    turn->performer = fields_int(saved, "performer", 0, MAX_SERIAL);
    turn->mode = fields_choice(saved, "mode", MODE_NAMES);
    turn->points = fields_int(saved, "points", 0, OPEN_ROUND_POINTS);
    fields_copy_text(saved, "term", turn->term, sizeof turn->term);
    turn->guessing_teams = fields_int(saved, "guessing_teams", 0, (1 << MAX_TEAMS) - 1);
    turn->outcome = load_outcome(saved);
    turn->inked_prompt = fields_index(saved, "inked_prompt", MAX_SERIAL);
    turn->decides_word = fields_bool(saved, "decides_word");
}

void activity_load(void *state, Fields *saved) {
    Activity *game = state;
    seen_load(&game->seen, saved, "seen");
    game->phase = fields_choice(saved, "phase", ACTIVITY_PHASE_NAMES);
    game->track = track_load(saved, "track");
    const json_t *teams = fields_array(saved, "teams", MAX_TEAMS);
    for (int team = 0; team < MAX_TEAMS; team++) {
        Fields item = fields_item(saved, teams, team);
        game->teams[team].position = fields_int(&item, "position", 0, MAX_SERIAL);
        game->teams[team].performer = rotation_load(&item, "performer");
        game->teams[team].turns_dealt = fields_int_or(&item, "turns_dealt", 0, MAX_SERIAL, 0);
    }
    game->turn_number = fields_int(saved, "turn_number", 0, MAX_SERIAL);
    Fields turn = fields_object(saved, "turn");
    load_turn(&game->turn, &turn);
    if (fields_has(saved, "last_turn")) {
        Fields last_turn = fields_object(saved, "last_turn");
        load_last_turn(&game->last_turn, &last_turn);
    }
    game->clock = game_clock_load(saved, "clock");
    recap_load(&game->recap, saved, "recap");
    game->is_replay = fields_bool_or(saved, "replay", false);
    game->sprint = picture_list_read(saved, "sprint", MOST_CHOSEN_PICTURES, NULL);
    if (fields_has(saved, "performed")) {
        game->performed = seat_set_read(saved, "performed");
        game->performed_before = seat_set_read(saved, "performed_before");
    }
    game->words_left = fields_int_or(saved, "words_left", 0, CARD_NUMBERS, 0);
    game->needs_people = fields_bool_or(saved, "needs_people", false);
}
