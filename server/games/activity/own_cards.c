#include "games/activity/own_cards.h"

#include "base/text.h"
#include "games/activity/computer/computer.h"
#include "games/activity/needs.h"
#include "words/family_filter.h"

enum {
    ANY_POINTS = 0,
    // For term_worth(): a lot that makes no open round.
    PLAIN_LOT = 1,
};

// What a turn asks of a term.
typedef struct {
    const Activity *game;
    const Play *play;
    Mode mode;
    // A term may bring another mode than `mode`.
    bool is_mode_free;
    // Its players need every term described, whatever mode the list gives it.
    bool must_describe;
    int points;
    CardLevel level;
    bool is_for_computers;
    const char *last_term;
} Deal;

typedef struct {
    CardSet cards;
    int count;
} Pool;

typedef bool CardTest(const Deal *deal, int card);

static int first_card(const Play *play) {
    return card_after(FIRST_LISTED_TERM - 1, play);
}

static Term term_of(int card, const Play *play) {
    return card_term(card, MODE_NONE, play);
}

static bool can_play_as(const Deal *deal, Term term, Mode mode) {
    return (term.mode == MODE_NONE || term.mode == mode || deal->must_describe) &&
           (!deal->is_for_computers || computers_know(deal->play->language, mode, term.text));
}

// MODE_NONE if the turn can't have this card.
static Mode mode_of(const Deal *deal, int card) {
    Term term = term_of(card, deal->play);
    const SeenCards *seen = &deal->game->seen;
    bool was_described = seen->own_terms_version == deal->play->own_terms.version &&
                         card_set_has(&seen->described, card);
    if (was_described || deal->must_describe) {
        return can_play_as(deal, term, MODE_DESCRIBE) ? MODE_DESCRIBE : MODE_NONE;
    }
    if (can_play_as(deal, term, deal->mode)) {
        return deal->mode;
    }
    for (Mode mode = MODE_DRAW; mode < MODE_COUNT && deal->is_mode_free; mode++) {
        if (deal->game->settings.modes & 1 << mode && can_play_as(deal, term, mode)) {
            return mode;
        }
    }
    return MODE_NONE;
}

// A guest's term may be from before the filter was on.
static bool is_playable(const Deal *deal, int card) {
    const Play *play = deal->play;
    Term term = term_of(card, play);
    bool is_filtered =
        card >= FIRST_GUEST_TERM && play->family_filter && text_is_rude(&play->spoken, term.text);
    bool has_value =
        deal->points == ANY_POINTS || term.points == ANY_POINTS || term.points == deal->points;
    return !is_filtered && has_value && mode_of(deal, card) != MODE_NONE;
}

static bool is_not_last(const Deal *deal, int card) {
    return !text_equal(term_of(card, deal->play).text, deal->last_term);
}

static bool is_unplayed(const Deal *deal, int card) {
    return !card_set_has(&deal->game->seen.played, card);
}

static bool is_unseen(const Deal *deal, int card) {
    return !card_set_has(&deal->game->seen.cards, card);
}

static bool keeps_mode(const Deal *deal, int card) {
    return mode_of(deal, card) == deal->mode;
}

// A list that is played by itself was chosen for these players, so only its own values count.
static bool suits_level(const Deal *deal, int card) {
    Term term = term_of(card, deal->play);
    if (deal->level == CARDS_PICTURES) {
        return deck_picture_of(deal->play->language, term.text) != NULL;
    }
    bool is_alone = deal->game->settings.deck == DECK_OWN;
    return deal->level == CARDS_ALL ||
           (is_alone ? term.points : term_worth(term, PLAIN_LOT)) <= MIN_POINTS;
}

static void pool_put(Pool *pool, int card, bool is_in) {
    pool->count += is_in - card_set_has(&pool->cards, card);
    card_set_put(&pool->cards, card, is_in);
}

static Pool pool_for(const Deal *deal) {
    Pool pool = {0};
    const Play *play = deal->play;
    for (int card = first_card(play); card < CARD_NUMBERS; card = card_after(card, play)) {
        pool_put(&pool, card, is_playable(deal, card));
    }
    return pool;
}

// Keeps the cards that pass, unless none does. Returns whether any did.
static bool narrow(Pool *pool, const Deal *deal, CardTest *test) {
    Pool passed = {0};
    int card = card_set_next(&pool->cards, FIRST_LISTED_TERM);
    for (; card < CARD_NUMBERS; card = card_set_next(&pool->cards, card + 1)) {
        pool_put(&passed, card, test(deal, card));
    }
    if (passed.count > 0) {
        *pool = passed;
    }
    return passed.count > 0;
}

// A third of the pool stays, so that a short list doesn't always come in the same order.
static void drop_recent(Pool *pool, const SeenCards *seen) {
    int fewest = (pool->count + 2) / 3;
    for (int i = 0; i < seen->recent_count && pool->count > fewest; i++) {
        pool_put(pool, seen->recent[i], false);
    }
}

static int pick_any(const Pool *pool, Random *random) {
    int card = card_set_next(&pool->cards, FIRST_LISTED_TERM);
    for (int to_skip = random_below(random, pool->count); to_skip > 0; to_skip--) {
        card = card_set_next(&pool->cards, card + 1);
    }
    return card;
}

static int preferred_at(const Play *play, size_t place) {
    const json_t *index = json_array_get(play->own_terms.preferred, place);
    return FIRST_LISTED_TERM + (int)json_integer_value(index);
}

static int pick(Pool *pool, const Deal *deal, Play *play) {
    for (size_t i = 0; i < json_array_size(play->own_terms.preferred); i++) {
        int card = preferred_at(play, i);
        if (card_set_has(&pool->cards, card) && is_unplayed(deal, card)) {
            return card;
        }
    }
    narrow(pool, deal, keeps_mode);
    return pick_any(pool, play->random);
}

static Deal deal_of(const Activity *game, const char *last_term, const Play *play) {
    bool is_for_computers = activity_is_for_computers(game->turn.performer, play->roster);
    return (Deal){
        .game = game,
        .play = play,
        .mode = game->turn.mode,
        .is_mode_free = game->settings.ends_with != ENDS_WITH_FINISH ||
                        (is_for_computers && game->settings.deck == DECK_OWN),
        .must_describe = activity_must_describe(game, game->turn.performer, play->roster),
        .level = activity_card_level(&game->turn, play->roster),
        .is_for_computers = is_for_computers,
        .last_term = last_term,
    };
}

static void take(Activity *game, const Deal *deal, int card) {
    activity_write_card(&game->turn, card, term_of(card, deal->play));
    game->turn.mode = mode_of(deal, card);
    game->turn.has_own_mode = game->turn.mode != deal->mode;
    seen_note_own(&game->seen, card);
}

// Mixed, half the terms are the group's own while they last, or a short list would never come up.
static bool is_the_decks_turn(const Activity *game, Play *play) {
    return game->settings.deck == DECK_BUILT_IN || first_card(play) == CARD_NUMBERS ||
           (game->settings.deck == DECK_MIXED && random_below(play->random, 2));
}

// Beside the deck, an own term must fit in every way, unless the game is waiting for it.
static bool narrow_for_mix(Pool *pool, const Deal *deal) {
    if (deal->game->settings.ends_with != ENDS_WITH_WORDS) {
        return narrow(pool, deal, is_unseen) && narrow(pool, deal, suits_level);
    }
    bool is_awaited = narrow(pool, deal, is_unplayed);
    narrow(pool, deal, suits_level);
    return is_awaited;
}

// By itself, a list always has a term: a fresh one matters more than an easy one.
static void narrow_for_list(Pool *pool, const Deal *deal, SeenCards *seen) {
    Pool playable = *pool;
    bool is_awaited = deal->game->settings.ends_with == ENDS_WITH_WORDS;
    drop_recent(pool, seen);
    if (is_awaited && !narrow(pool, deal, is_unplayed)) {
        *pool = playable;
        narrow(pool, deal, is_not_last);
        narrow(pool, deal, is_unplayed);
    }
    if (!narrow(pool, deal, is_unseen)) {
        card_set_remove_all(&seen->cards, &playable.cards);
    }
    narrow(pool, deal, suits_level);
}

bool own_cards_draw(Activity *game, const char *last_term, Play *play) {
    if (is_the_decks_turn(game, play)) {
        return false;
    }
    Deal deal = deal_of(game, last_term, play);
    Pool pool = pool_for(&deal);
    // All who could play a term have left. The list still comes before the deck.
    if (pool.count == 0 && game->settings.deck == DECK_OWN) {
        deal.is_for_computers = false;
        deal.is_mode_free = true;
        pool = pool_for(&deal);
    }
    if (pool.count == 0) {
        return false;
    }
    // An easy card is worth what anyone else's would have been.
    int yardstick = deal.level == CARDS_ALL ? NONE : pick_any(&pool, play->random);
    if (game->settings.deck == DECK_OWN) {
        narrow_for_list(&pool, &deal, &game->seen);
    } else if (!narrow(&pool, &deal, is_not_last) || !narrow_for_mix(&pool, &deal)) {
        return false;
    }
    int card = pick(&pool, &deal, play);
    game->turn.points = term_worth(term_of(yardstick == NONE ? card : yardstick, play),
                                   random_below(play->random, OPEN_ROUND_ODDS));
    take(game, &deal, card);
    return true;
}

bool own_cards_swap(Activity *game, Play *play) {
    if (is_the_decks_turn(game, play)) {
        return false;
    }
    Deal deal = deal_of(game, game->turn.term, play);
    deal.points = deal.level == CARDS_ALL ? game->turn.points : ANY_POINTS;
    Pool pool = pool_for(&deal);
    bool has_other = narrow(&pool, &deal, keeps_mode) && narrow(&pool, &deal, is_not_last) &&
                     narrow(&pool, &deal, is_unseen) && narrow(&pool, &deal, suits_level);
    if (has_other) {
        take(game, &deal, pick(&pool, &deal, play));
    }
    return has_other;
}

void own_cards_start(Activity *game, const Play *play) {
    seen_forget_replaced_list(&game->seen, play);
    game->seen.played = (CardSet){0};
    for (size_t i = 0; i < json_array_size(play->own_terms.preferred); i++) {
        card_set_put(&game->seen.cards, preferred_at(play, i), false);
        game->seen.recent_count = 0;
    }
}

// The terms that some turn could have.
static Pool pool_in_any_mode(const Activity *game, bool is_for_computers, const Play *play) {
    Mode mode = MODE_DRAW;
    while (!(game->settings.modes & 1 << mode)) {
        mode++;
    }
    Deal deal = {game, play, mode, .is_mode_free = true, .is_for_computers = is_for_computers};
    return pool_for(&deal);
}

static int count_unplayed(const Activity *game, bool is_for_computers, const Play *play) {
    Pool pool = pool_in_any_mode(game, is_for_computers, play);
    Deal deal = {.game = game, .play = play};
    if (game->turn.card != NONE) {
        pool_put(&pool, game->turn.card, false);
    }
    return narrow(&pool, &deal, is_unplayed) ? pool.count : 0;
}

WordsLeft own_cards_left(const Activity *game, const Play *play) {
    Lineups lineups = activity_lineups(play->roster);
    int known = lineups.has_computers ? count_unplayed(game, true, play) : 0;
    return (WordsLeft){lineups.has_people ? count_unplayed(game, false, play) : known, known};
}

static bool fills_each_mode(const Activity *game, const Play *play) {
    for (Mode mode = MODE_DRAW; mode < MODE_COUNT; mode++) {
        Deal deal = {.game = game, .play = play, .mode = mode};
        if (game->settings.modes & 1 << mode && pool_for(&deal).count == 0) {
            return false;
        }
    }
    return true;
}

Refusal own_cards_check(const Activity *game, const Play *play) {
    const ActivitySettings *chosen = &game->settings;
    bool needs_all = chosen->ends_with == ENDS_WITH_WORDS;
    if (chosen->deck != DECK_OWN && !needs_all) {
        return ACCEPTED;
    }
    int playable = pool_in_any_mode(game, false, play).count;
    Lineups lineups = activity_lineups(play->roster);
    bool follows_track = chosen->ends_with == ENDS_WITH_FINISH && lineups.has_people;
    if (playable == 0 || (follows_track && !fills_each_mode(game, play))) {
        return REFUSED_NEED_TERMS;
    }
    if (chosen->deck == DECK_BUILT_IN) {
        return REFUSED_NEED_OWN_DECK;
    }
    int must_know = needs_all && !lineups.has_people ? playable : chosen->deck == DECK_OWN;
    bool is_known = !lineups.has_computers || pool_in_any_mode(game, true, play).count >= must_know;
    return is_known ? ACCEPTED : REFUSED_UNKNOWN_TO_COMPUTERS;
}

bool own_cards_may_describe(const Activity *game, const Play *play) {
    const Turn *turn = &game->turn;
    if (game->phase != ACTIVITY_READY || turn->mode == MODE_DESCRIBE ||
        turn->card < FIRST_LISTED_TERM || !card_exists(turn->card, play)) {
        return false;
    }
    Deal deal = deal_of(game, NULL, play);
    Term term = term_of(turn->card, play);
    return text_equal(term.text, turn->term) && can_play_as(&deal, term, MODE_DESCRIBE);
}
