#include "games/everyone_builds/scoring.h"

static void add_all(SeatSet *set, const SeatSet *more) {
    for (int i = 0; i < more->count; i++) {
        seat_set_add(set, more->numbers[i]);
    }
}

void builds_score_guesses(Builds *game, Felt *felt, const Roster *roster) {
    int right_count = 0;
    for (int i = 0; i < game->guess_count; i++) {
        const TileGuess *guess = &game->guesses[i];
        bool is_right = guess->number == felt->number;
        add_all(is_right ? &felt->solvers : &felt->missers, &guess->seats);
        right_count += is_right;
    }
    builds_add_points(game, &felt->solvers, 1, roster);
    builds_add_points(game, &felt->builders, right_count, roster);
    int guesser_count = game->guess_count + builds_count_undecided(game, roster);
    felt->has_convinced_half = right_count > 0 && 2 * right_count >= guesser_count;
}

static bool competes_for_thrift(const Felt *felt) {
    return felt->has_convinced_half && !felt->is_wiped;
}

void builds_score_thrift(Builds *game, const Roster *roster) {
    int fewest = FELT_PIECES;
    for (int i = 0; i < game->felt_count; i++) {
        const Felt *felt = &game->felts[i];
        if (competes_for_thrift(felt) && felt->piece_count < fewest) {
            fewest = felt->piece_count;
        }
    }
    for (int i = 0; i < game->felt_count; i++) {
        Felt *felt = &game->felts[i];
        felt->has_bonus = competes_for_thrift(felt) && felt->piece_count == fewest;
        if (felt->has_bonus) {
            builds_add_points(game, &felt->builders, THRIFT_BONUS, roster);
        }
    }
}

SeatSet builds_leaders(const Builds *game, const Roster *roster) {
    SeatSet leaders = {0};
    int top = 0;
    for (int i = 0; i < roster->count; i++) {
        Score score = builds_score_of(game, roster->seats[i].number);
        if (score.total > top) {
            top = score.total;
            leaders.count = 0;
        }
        if (score.total == top) {
            seat_set_add(&leaders, score.seat);
        }
    }
    return leaders;
}
