#include "games/leglos/computer/computer.h"

#include <assert.h>

#include "games/leglos/computer/artist.h"
#include "games/leglos/computer/guesser.h"
#include "games/leglos/computer/sight.h"

// The time that people get to read the board, and the tally.
enum {
    STUDY_MS = 7000,
    TALLY_MS = 12000,
};

// Its notes on one phase of one prompt.
typedef struct {
    bool is_ready;
    int64_t prompt;
    SeenPhase phase;
    int64_t since_ms;
    Artist artist;
    Guesser guesser;
} Mind;

static_assert(sizeof(Mind) <= COMPUTER_MIND_BYTES, "the room keeps a mind of fixed size");

static json_t *move_after(const Mind *mind, int64_t now_ms, int delay_ms, const char *verb) {
    return now_ms - mind->since_ms >= delay_ms ? json_pack("{ss}", "type", verb) : NULL;
}

static json_t *build_move(Mind *mind, const Sight *sight, const ComputerTurn *turn) {
    if (sight->is_artist) {
        return artist_step(&mind->artist, sight, turn->now_ms, turn->random);
    }
    int number = guesser_step(&mind->guesser, sight, turn->now_ms, turn->random);
    return number > 0 ? json_pack("{ss si}", "type", "guess", "number", number) : NULL;
}

json_t *leglos_computer_move(const ComputerTurn *turn) {
    Sight sight;
    if (!sight_read(turn->view, turn->seat, &sight)) {
        return NULL;
    }
    Mind *mind = turn->mind;
    if (!mind->is_ready || mind->prompt != sight.prompt || mind->phase != sight.phase) {
        *mind = (Mind){
            .is_ready = true,
            .prompt = sight.prompt,
            .phase = sight.phase,
            .since_ms = turn->now_ms,
        };
    }
    switch (sight.phase) {
    case SEEN_LOOK:
        return sight.is_artist ? move_after(mind, turn->now_ms, STUDY_MS, "begin") : NULL;
    case SEEN_BUILD:
        return build_move(mind, &sight, turn);
    case SEEN_TALLY:
        return sight.must_deal ? move_after(mind, turn->now_ms, TALLY_MS, "next") : NULL;
    default:
        return NULL;
    }
}
