// simulate GAMES [FIRST_SEED [SERVERS]]: plays one game for each seed, and stops at the first
// broken promise. Unless SERVERS is 1 or 2, each kind of game has one server and two by turns.
#include <inttypes.h>
#include <sodium/utils.h>
#include <stdio.h>
#include <stdlib.h>

#include "games/game.h"
#include "simulation/world.h"

enum {
    REPORT_EVERY_GAMES = 10000,
    // With this many, every kind of mishap must have happened.
    TELLING_GAMES = 100,
};

// Returns whether each thing happened that could.
static bool report(const Tally *tally) {
    const struct {
        const char *name;
        int64_t count;
        // 0 unless it takes exactly that many.
        int servers;
    } rows[] = {
        {"games", tally->games, 0},
        {"steps", tally->steps, 0},
        {"accepted commands", tally->accepted, 0},
        {"repeated answers", tally->repeat_answers, 0},
        {"dropped messages", tally->dropped, 0},
        {"repeated messages", tally->repeated, 0},
        {"cut connections", tally->cuts, 0},
        {"stalled readers", tally->stalls, 0},
        {"failed writes", tally->failed_writes, 0},
        {"crashes", tally->crashes, 0},
        {"reloads", tally->reloads, 1},
        {"views", tally->views, 0},
        {"views with a secret", tally->secrets, 0},
        {"views from the door", tally->door_views, 0},
        {"latecomers let in", tally->late_entries, 0},
        {"points of ink", tally->points, 0},
        {"batches of ink by computers", tally->computer_batches, 0},
        {"games on two servers", tally->shared_games, 2},
        {"takeovers", tally->takeovers, 2},
        {"handovers", tally->handovers, 2},
        {"freezes", tally->freezes, 2},
        {"partitions", tally->partitions, 2},
        {"fenced commits", tally->fenced, 2},
        {"unknown commits", tally->unknown, 2},
        {"of them stored", tally->late_commits, 2},
    };
    int64_t games_by_servers[] = {tally->games, tally->games - tally->shared_games,
                                  tally->shared_games};
    bool all_happened = true;
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        if (games_by_servers[rows[i].servers] > 0) {
            printf("%s%" PRId64 " %s", i > 0 ? ", " : "", rows[i].count, rows[i].name);
            all_happened = all_happened && rows[i].count > 0;
        }
    }
    char digest[2 * sizeof tally->digest + 1];
    sodium_bin2hex(digest, sizeof digest, tally->digest, sizeof tally->digest);
    printf(", digest %.16s\n", digest);
    fflush(stdout);
    return all_happened;
}

int main(int argc, char **argv) {
    uint64_t games = argc > 1 ? strtoull(argv[1], NULL, 10) : 0;
    uint64_t first_seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 0;
    uint64_t servers = argc > 3 ? strtoull(argv[3], NULL, 10) : 0;
    if (games == 0 || servers > MAX_SERVERS) {
        fputs("Usage: simulate GAMES [FIRST_SEED [SERVERS]]\n", stderr);
        return EXIT_FAILURE;
    }
    Tally tally = {0};
    for (uint64_t game = 0; game < games; game++) {
        if (game > 0 && game % REPORT_EVERY_GAMES == 0) {
            report(&tally);
        }
        uint64_t seed = first_seed + game;
        world_play(seed, (int)(servers ? servers : 1 + seed / GAME_COUNT % MAX_SERVERS), &tally);
    }
    return report(&tally) || games < TELLING_GAMES ? EXIT_SUCCESS : EXIT_FAILURE;
}
