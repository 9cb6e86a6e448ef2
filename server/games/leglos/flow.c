#include "games/leglos/flow.h"

#include "games/deeds.h"
#include "games/leglos/chosen.h"

static const SeatSet NOBODY;

static void deal_round(Leglos *game, int artist, Play *play) {
    SeatSet order = roster_all(play->roster);
    rotation_give(&game->artist, artist, &order);
    game->players[leglos_player_index(game, artist)].was_artist = true;
    game->phase = LEGLOS_LOOK;
    game->round_number++;
    game->last_round = game->round;
    game->round = (Round){.artist = artist, .timer = timer_full(game->settings.seconds)};
    int tile_count = game->settings.advanced ? ADVANCED_TILES : BASIC_TILES;
    game->round.board = board_deal(tile_count, &game->seen, play->random);
    chosen_place(game, play->random);
    play->prompt++;
}

void leglos_start(void *state, Play *play) {
    Leglos *game = state;
    const Roster *roster = play->roster;
    *game = (Leglos){.settings = game->settings, .player_count = roster->count};
    for (int i = 0; i < roster->count; i++) {
        game->players[i] = (Player){.seat = roster->seats[i].number, .wrong_number = NONE};
    }
    // L16
    int artist = chosen_start(game, roster);
    artist = artist == NONE ? game->settings.first_artist : artist;
    if (!roster_find(roster, artist)) {
        artist = roster->seats[random_below(play->random, roster->count)].number;
    }
    deal_round(game, artist, play);
}

static bool artist_shares_device(const Leglos *game, const Roster *roster) {
    const Seat *artist = roster_find(roster, game->artist.holder);
    return artist && !seat_is_computer(artist) &&
           roster_of_device(roster, artist->device).count > 1;
}

// L25
static void show_number(Leglos *game, int number, Play *play) {
    Round *round = &game->round;
    round->number = number;
    round->drawn_with_ms = timer_ms_left(&round->timer, play->now_ms);
    round->peeking = artist_shares_device(game, play->roster);
    if (round->peeking) {
        timer_stop(&round->timer, play->now_ms);
    } else {
        timer_run(&round->timer, play->now_ms);
    }
    game->phase = LEGLOS_BUILD;
    play->prompt++;
}

// L5. A number that is being replaced stays in the pile, but isn't drawn now.
void leglos_draw_number(Leglos *game, Play *play) {
    Round *round = &game->round;
    int pile[ADVANCED_TILES] = {0};
    int pile_size = 0;
    for (int number = 1; number <= round->board.count; number++) {
        if (!round_attempt_of(round, number) && number != round->number) {
            pile[pile_size++] = number;
        }
    }
    int chosen = chosen_number(game);
    show_number(game, chosen ? chosen : pile[random_below(play->random, pile_size)], play);
}

static bool anyone_can_guess(const Leglos *game) {
    for (int i = 0; i < game->player_count; i++) {
        if (leglos_is_in(game, game->players[i].seat)) {
            return true;
        }
    }
    return false;
}

static void let_everyone_guess(Leglos *game) {
    for (int i = 0; i < game->player_count; i++) {
        game->players[i].is_out = false;
        game->players[i].wrong_number = NONE;
    }
}

static void note_misses(const Leglos *game, Attempt *attempt) {
    attempt->all_out = !anyone_can_guess(game);
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        if (player->is_out) {
            attempt->misses[attempt->miss_count++] = (Miss){player->seat, player->wrong_number};
        }
    }
}

// L7, L10
static void set_picture_aside(Leglos *game, const SeatSet *callers) {
    Round *round = &game->round;
    Attempt attempt = {.number = round->number, .piece_count = round_table_size(round)};
    for (int i = 0; i < round->right_so_far.count; i++) {
        int seat = round->right_so_far.numbers[i];
        // A correction may have taken the last cube while the window was open.
        if (leglos_cubes_left(game, seat) > 0) {
            seat_set_add(&attempt.tappers, seat);
        }
    }
    attempt.guessers = attempt.tappers;
    for (int i = 0; i < callers->count; i++) {
        seat_set_add(&attempt.guessers, callers->numbers[i]);
    }
    note_misses(game, &attempt);
    let_everyone_guess(game);
    round->attempts[round->attempt_count++] = attempt;
    round->number = 0;
    round->peeking = false;
    round->take_back_until_ms = 0;
    round->right_so_far = (SeatSet){0};
    round->window_closes_ms = 0;
}

// L27
void leglos_reopen_picture(Leglos *game, Play *play) {
    Round *round = &game->round;
    const Attempt *attempt = &round->attempts[--round->attempt_count];
    for (int i = 0; i < attempt->miss_count; i++) {
        int index = leglos_player_index(game, attempt->misses[i].seat);
        if (index != NONE) {
            game->players[index].is_out = true;
            game->players[index].wrong_number = attempt->misses[i].number;
        }
    }
    show_number(game, attempt->number, play);
}

static void begin_tally(Leglos *game, RoundEnd end, const Play *play) {
    timer_stop(&game->round.timer, play->now_ms);
    game->round.end = end;
    game->round.peeking = false;
    game->phase = LEGLOS_TALLY;
}

// L11, L22
void leglos_award_picture(Leglos *game, const SeatSet *callers, Play *play) {
    RoundEnd shortage = chosen_number(game) ? END_NUMBERS : round_shortage(&game->round);
    set_picture_aside(game, callers);
    if (shortage != END_UNKNOWN) {
        begin_tally(game, shortage, play);
    } else if (!anyone_can_guess(game)) {
        begin_tally(game, END_CUBES, play);
    } else {
        leglos_draw_number(game, play);
    }
}

void leglos_finish_picture(Leglos *game, Play *play) {
    leglos_award_picture(game, &NOBODY, play);
}

// L21
void leglos_finish_picture_if_all_out(Leglos *game, Play *play) {
    if (game->phase == LEGLOS_BUILD && !anyone_can_guess(game)) {
        leglos_finish_picture(game, play);
    }
}

void leglos_finish_round(Leglos *game, RoundEnd end, const Play *play) {
    if (game->phase == LEGLOS_BUILD) {
        set_picture_aside(game, &NOBODY);
    }
    if (game->phase < LEGLOS_TALLY) {
        begin_tally(game, end, play);
    }
}

// Any guessed picture beats an unguessed one. Among those, more wood is more to look at.
static int merit_of(const Attempt *attempt) {
    return attempt->piece_count + (attempt->guessers.count > 0 ? TOTAL_PIECES : 0);
}

static json_t *gallery_picture_of(const Round *round, int index, const Play *play) {
    const Attempt *attempt = &round->attempts[index];
    json_t *table = round_attempt_table_json(round, index);
    json_t *picture = board_gallery_picture(&round->board, attempt->number, table, play->language);
    put_int(picture, "seat", round->artist);
    put_int(picture, "merit", merit_of(attempt));
    put_json(picture, "guesser_seats", seat_set_json(&attempt->guessers));
    return picture;
}

// G2. A correction may have made a guesser of one who missed.
static void note_deeds(const Round *round, const Attempt *attempt, Play *play) {
    SeatSet builders = {.numbers = {round->artist}, .count = 1};
    SeatSet triers = {0};
    for (int i = 0; i < attempt->miss_count; i++) {
        if (!seat_set_has(&attempt->guessers, attempt->misses[i].seat)) {
            seat_set_add(&triers, attempt->misses[i].seat);
        }
    }
    deeds_note_wood(play,
                    &(WoodDeeds){attempt->piece_count, &builders, &attempt->guessers, &triers});
}

void leglos_keep_pictures(const Round *round, Play *play) {
    deeds_begin_result(play);
    for (int i = 0; i < round->attempt_count; i++) {
        const Attempt *attempt = &round->attempts[i];
        if (attempt->piece_count > 0 && !attempt->is_wiped) {
            json_array_append_new(play->gallery_pictures, gallery_picture_of(round, i, play));
            note_deeds(round, attempt, play);
        }
    }
}

void leglos_end(void *state, Play *play) {
    Leglos *game = state;
    leglos_finish_round(game, END_CUT_SHORT, play);
    leglos_keep_pictures(&game->round, play);
    game->phase = LEGLOS_OVER;
}

// L13, L14
void leglos_next_round(Leglos *game, Play *play) {
    int artist = leglos_next_artist(game, play->roster);
    if (artist == NONE) {
        leglos_end(game, play);
        return;
    }
    leglos_keep_pictures(&game->round, play);
    for (int i = 0; i < game->player_count; i++) {
        game->players[i].banked_score = leglos_score(game, &game->players[i]);
    }
    deal_round(game, artist, play);
}

// The player's cubes stay on the board, where they still count for the artist.
void leglos_follow_roster(void *state, int seat, Play *play) {
    Leglos *game = state;
    int index = leglos_player_index(game, seat);
    if (index == NONE) {
        return;
    }
    game->players[index] = game->players[--game->player_count];
    SeatSet order = roster_all(play->roster);
    rotation_give(&game->artist, game->artist.holder, &order);

    if (game->player_count < MIN_PLAYERS) {
        leglos_end(game, play);
    } else if (seat == game->artist.holder) {
        leglos_finish_round(game, END_CUT_SHORT, play);
    } else {
        leglos_finish_picture_if_all_out(game, play);
    }
}

// The wood, the guesses and the time that went into the open picture all come back.
static void refund_picture(Leglos *game, const Play *play) {
    Round *round = &game->round;
    round->piece_count -= round_table_size(round);
    round->take_back_until_ms = 0;
    let_everyone_guess(game);
    if (round->drawn_with_ms > timer_ms_left(&round->timer, play->now_ms)) {
        round->timer = (Timer){.ms = round->drawn_with_ms};
    }
}

void leglos_renew_secret(void *state, int seat, Play *play) {
    Leglos *game = state;
    Round *round = &game->round;
    if (seat != game->artist.holder || game->phase != LEGLOS_BUILD) {
        return;
    }
    if (round->right_so_far.count > 0) {
        leglos_finish_picture(game, play);
        return;
    }
    refund_picture(game, play);
    // Reopening the last picture would show its number (L27).
    if (round->attempt_count > 0) {
        round->attempts[round->attempt_count - 1].all_out = false;
    }
    if (round_shortage(round) == END_NUMBERS) {
        begin_tally(game, END_NUMBERS, play);
    } else {
        leglos_draw_number(game, play);
    }
}

int64_t leglos_next_deadline(const void *state) {
    const Leglos *game = state;
    const Round *round = &game->round;
    if (game->phase != LEGLOS_BUILD) {
        return NO_DEADLINE;
    }
    int64_t timer_ms = timer_deadline(&round->timer);
    bool window_first = round->right_so_far.count > 0 && round->window_closes_ms < timer_ms;
    return window_first ? round->window_closes_ms : timer_ms;
}

// L12, L17
void leglos_run_deadline(void *state, Play *play) {
    Leglos *game = state;
    if (play->now_ms >= timer_deadline(&game->round.timer)) {
        leglos_finish_round(game, END_TIME, play);
    } else {
        leglos_finish_picture(game, play);
    }
}
