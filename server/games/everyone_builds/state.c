#include "games/everyone_builds/state.h"

const char *const BUILDS_PHASE_NAMES[] = {"look",  "build", "guess", "reveal",
                                          "tally", "over",  NULL};

// P2
const int HALF_SUPPLY[PIECE_KIND_COUNT] = {
    [LARGE_DISK] = 2,
    [SMALL_DISK] = 4,
    [LONG_STICK] = 4,
    [SHORT_STICK] = 7,
};

const Felt *builds_felt_on_show(const Builds *game) {
    if (game->phase == BUILDS_GUESS) {
        return &game->felts[game->finished_count];
    }
    return game->phase == BUILDS_REVEAL ? &game->felts[game->finished_count - 1] : NULL;
}

int builds_felt_index(const Builds *game, int seat) {
    for (int i = 0; i < game->felt_count; i++) {
        if (seat_set_has(&game->felts[i].builders, seat)) {
            return i;
        }
    }
    return NONE;
}

const TileGuess *builds_guess_of(const Builds *game, int seat) {
    for (int i = 0; i < game->guess_count; i++) {
        if (seat_set_has(&game->guesses[i].seats, seat)) {
            return &game->guesses[i];
        }
    }
    return NULL;
}

// `score_count` for a seat that has none.
static int score_index(const Builds *game, int seat) {
    int index = 0;
    while (index < game->score_count && game->scores[index].seat != seat) {
        index++;
    }
    return index;
}

Score builds_score_of(const Builds *game, int seat) {
    int index = score_index(game, seat);
    return index < game->score_count ? game->scores[index] : (Score){.seat = seat};
}

void builds_add_points(Builds *game, const SeatSet *seats, int points, const Roster *roster) {
    for (int i = 0; i < seats->count; i++) {
        int seat = seats->numbers[i];
        int index = score_index(game, seat);
        if (!roster_find(roster, seat) || index == MAX_BUILDERS) {
            continue;
        }
        if (index == game->score_count) {
            game->scores[game->score_count++] = (Score){.seat = seat};
        }
        game->scores[index].total += points;
        game->scores[index].gained += points;
    }
}

SeatSet builds_partners(const Roster *roster, int seat) {
    const Seat *sitter = roster_find(roster, seat);
    return seat_is_computer(sitter) ? (SeatSet){{seat}, 1}
                                    : roster_of_device(roster, sitter->device);
}

bool builds_leads_partners(const Roster *roster, int seat) {
    return builds_partners(roster, seat).numbers[0] == seat;
}

// P4. Seats can change devices in a round, so it asks what the device knows and has done.
bool builds_may_guess(const Builds *game, int seat, const Roster *roster) {
    if (game->phase != BUILDS_GUESS) {
        return false;
    }
    const Felt *felt = builds_felt_on_show(game);
    if (felt->device != NONE && felt->device == roster_find(roster, seat)->device) {
        return false;
    }
    SeatSet partners = builds_partners(roster, seat);
    for (int i = 0; i < partners.count; i++) {
        int partner = partners.numbers[i];
        if (seat_set_has(&felt->insiders, partner) || builds_guess_of(game, partner)) {
            return false;
        }
    }
    return true;
}

int builds_count_undecided(const Builds *game, const Roster *roster) {
    int count = 0;
    for (int i = 0; i < roster->count; i++) {
        int seat = roster->seats[i].number;
        count += builds_leads_partners(roster, seat) && builds_may_guess(game, seat, roster);
    }
    return count;
}
