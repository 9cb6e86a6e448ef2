#include "games/everyone_builds/seats.h"

#include <string.h>

#include "games/everyone_builds/flow.h"

// A picture that nobody has seen goes with its last builder. One that was shown keeps them all.
static void leave_felt(Builds *game, int seat) {
    int index = builds_felt_index(game, seat);
    if (index < game->finished_count + (game->phase == BUILDS_GUESS)) {
        return;
    }
    Felt *felt = &game->felts[index];
    seat_set_remove(&felt->builders, seat);
    if (felt->builders.count == 0) {
        game->felt_count--;
        memmove(felt, felt + 1, (game->felt_count - index) * sizeof *felt);
    }
}

static void drop_score(Builds *game, int seat) {
    for (int i = 0; i < game->score_count; i++) {
        if (game->scores[i].seat == seat) {
            game->scores[i] = game->scores[--game->score_count];
        }
    }
}

// A guess that the player has made still counts for the builder.
void builds_follow_roster(void *state, int left, Play *play) {
    Builds *game = state;
    drop_score(game, left);
    leave_felt(game, left);
    if (play->roster->count < MIN_BUILDERS) {
        builds_end(game, play);
    } else {
        builds_move_on_if_all_ready(game, play);
    }
}

static Felt *felt_of_device(Builds *game, int device) {
    for (int i = 0; i < game->felt_count; i++) {
        if (game->felts[i].device == device) {
            return &game->felts[i];
        }
    }
    return NULL;
}

static int another_number(const Builds *game, int number, Random *random) {
    int steps = 1 + random_below(random, game->board.count - 1);
    return 1 + (number - 1 + steps) % game->board.count;
}

// The timer is everyone's, so it is turned back only as far as a picture needs.
static void leave_time_to_build(Builds *game, const Play *play) {
    Timer half = {.ms = timer_full(game->settings.seconds).ms / 2};
    if (timer_ms_left(&game->timer, play->now_ms) < half.ms) {
        game->timer = half;
        timer_run(&game->timer, play->now_ms);
    }
}

// Only while all build does a view hold a number, so later the picture stays as it is. The prompt
// stays too, or the others' pieces that are on their way would be refused.
void builds_renew_secret(void *state, int seat, Play *play) {
    Builds *game = state;
    int index = builds_felt_index(game, seat);
    if (game->phase != BUILDS_BUILD || index == NONE) {
        return;
    }
    int device = roster_find(play->roster, seat)->device;
    if (game->felts[index].device == device) {
        return;
    }
    int old_number = game->felts[index].number;
    leave_felt(game, seat);
    Felt *joined = felt_of_device(game, device);
    if (joined) {
        seat_set_add(&joined->builders, seat);
        seat_set_add(&joined->insiders, seat);
        builds_move_on_if_all_ready(game, play);
    } else if (game->felt_count < MAX_BUILDERS) {
        int number = another_number(game, old_number, play->random);
        builds_add_felt(game, &(SeatSet){{seat}, 1}, number, play->roster);
        leave_time_to_build(game, play);
    }
}
