#include "games/everyone_builds/flow.h"

#include "games/deeds.h"
#include "games/everyone_builds/scoring.h"

// A phase without `seconds` waits for the host.
static void enter(Builds *game, BuildsPhase phase, int seconds, const Play *play) {
    game->phase = phase;
    game->timer = timer_full(seconds);
    if (seconds > 0) {
        timer_run(&game->timer, play->now_ms);
    }
}

static void clear_felts(Builds *game) {
    game->felt_count = 0;
    game->finished_count = 0;
    game->guess_count = 0;
}

// P1
static void deal_round(Builds *game, Play *play) {
    bool is_crowd = play->roster->count > MOST_BUILDERS_FOR_BASIC_BOARD;
    game->board = board_deal(is_crowd ? ADVANCED_TILES : BASIC_TILES, &game->seen, play->random);
    for (int i = 0; i < game->score_count; i++) {
        game->scores[i].gained = 0;
    }
    game->round++;
    enter(game, BUILDS_LOOK, 0, play);
    play->prompt++;
}

void builds_start(void *state, Play *play) {
    Builds *game = state;
    *game = (Builds){.settings = game->settings};
    deal_round(game, play);
}

void builds_add_felt(Builds *game, const SeatSet *builders, int number, const Roster *roster) {
    game->felts[game->felt_count++] = (Felt){
        .device = roster_find(roster, builders->numbers[0])->device,
        .builders = *builders,
        .insiders = *builders,
        .number = number,
    };
}

// P2, P3
static void begin_building(Builds *game, Play *play) {
    const Roster *roster = play->roster;
    for (int i = 0; i < roster->count && game->felt_count < MAX_BUILDERS; i++) {
        int seat = roster->seats[i].number;
        if (builds_leads_partners(roster, seat)) {
            SeatSet partners = builds_partners(roster, seat);
            int number = 1 + random_below(play->random, game->board.count);
            builds_add_felt(game, &partners, number, roster);
        }
    }
    enter(game, BUILDS_BUILD, game->settings.seconds, play);
    play->prompt++;
}

// P4
static void line_up_pictures(Builds *game, Random *random) {
    int count = 0;
    for (int i = 0; i < game->felt_count; i++) {
        Felt felt = game->felts[i];
        if (felt.piece_count > 0) {
            int place = random_below(random, count + 1);
            game->felts[count++] = game->felts[place];
            game->felts[place] = felt;
        }
    }
    game->felt_count = count;
}

// N4
static int guess_seconds(const Felt *felt, const Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        const Seat *seat = &roster->seats[i];
        if (seat->needs.cant_see && !seat_set_has(&felt->builders, seat->number)) {
            return GUESS_SECONDS + TELLING_SECONDS * felt->piece_count;
        }
    }
    return GUESS_SECONDS;
}

static void show_next_picture(Builds *game, Play *play) {
    game->guess_count = 0;
    if (game->finished_count < game->felt_count) {
        game->guess_seconds = guess_seconds(&game->felts[game->finished_count], play->roster);
        enter(game, BUILDS_GUESS, game->guess_seconds, play);
    } else {
        builds_score_thrift(game, play->roster);
        enter(game, BUILDS_TALLY, 0, play);
    }
    play->prompt++;
}

static void reveal_picture(Builds *game, const Play *play) {
    builds_score_guesses(game, &game->felts[game->finished_count], play->roster);
    game->finished_count++;
    enter(game, BUILDS_REVEAL, REVEAL_SECONDS, play);
}

// Any guessed picture beats an unguessed one. Among those, more wood is more to look at.
static int merit_of(const Felt *felt) {
    return felt->piece_count + felt->solvers.count * FELT_PIECES;
}

static void keep_picture(const Builds *game, const Felt *felt, Play *play) {
    json_t *table = pieces_json(felt->pieces, felt->piece_count);
    json_t *picture = board_gallery_picture(&game->board, felt->number, table, play->language);
    put_int(picture, "seat", felt->builders.numbers[0]);
    put_int(picture, "merit", merit_of(felt));
    put_json(picture, "guesser_seats", seat_set_json(&felt->solvers));
    json_array_append_new(play->gallery_pictures, picture);
    deeds_note_wood(
        play, &(WoodDeeds){felt->piece_count, &felt->builders, &felt->solvers, &felt->missers});
}

// Only pictures that were revealed are kept: the host has had no chance to wipe the others.
static void close_round(Builds *game, Play *play) {
    for (int i = 0; i < game->finished_count; i++) {
        if (!game->felts[i].is_wiped) {
            keep_picture(game, &game->felts[i], play);
        }
    }
    clear_felts(game);
}

void builds_end(void *state, Play *play) {
    Builds *game = state;
    close_round(game, play);
    enter(game, BUILDS_OVER, 0, play);
}

static void leave_tally(Builds *game, Play *play) {
    if (game->round >= game->settings.rounds) {
        builds_end(game, play);
        return;
    }
    close_round(game, play);
    deal_round(game, play);
}

void builds_move_on(Builds *game, Play *play) {
    switch (game->phase) {
    case BUILDS_LOOK:
        begin_building(game, play);
        break;
    case BUILDS_BUILD:
        line_up_pictures(game, play->random);
        show_next_picture(game, play);
        break;
    case BUILDS_GUESS:
        reveal_picture(game, play);
        break;
    case BUILDS_REVEAL:
        show_next_picture(game, play);
        break;
    case BUILDS_TALLY:
        leave_tally(game, play);
        break;
    case BUILDS_OVER:
        break;
    }
}

static bool are_all_done(const Builds *game) {
    for (int i = 0; i < game->felt_count; i++) {
        if (!game->felts[i].is_done) {
            return false;
        }
    }
    return true;
}

// P3, P4
void builds_move_on_if_all_ready(Builds *game, Play *play) {
    if ((game->phase == BUILDS_BUILD && are_all_done(game)) ||
        (game->phase == BUILDS_GUESS && builds_count_undecided(game, play->roster) == 0)) {
        builds_move_on(game, play);
    }
}

// A picture keeps its index through the round, so a wipe that comes too late still meets it.
Refusal builds_wipe(void *state, Fields *fields, Play *play) {
    Builds *game = state;
    int shown_count = game->finished_count + (game->phase == BUILDS_GUESS);
    if (shown_count == 0) {
        return REFUSED_NOT_NOW;
    }
    int index = fields_int_or(fields, "attempt", 0, shown_count - 1, shown_count - 1);
    Felt *felt = &game->felts[index];
    felt->is_wiped = true;
    felt->piece_count = 0;
    if (index == game->finished_count) {
        game->finished_count++;
        show_next_picture(game, play);
    }
    return ACCEPTED;
}

int64_t builds_next_deadline(const void *state) {
    return timer_deadline(&((const Builds *)state)->timer);
}

void builds_run_deadline(void *state, Play *play) {
    builds_move_on(state, play);
}
