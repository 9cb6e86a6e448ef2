#include "games/activity/cards.h"

#include "base/text.h"
#include "games/activity/computer/computer.h"
#include "games/activity/needs.h"
#include "words/family_filter.h"

enum {
    ANY_POINTS = 0,
    ANY_TOPIC = 0,
    // Fewer cards than this would come round so often that everyone knew them.
    FEWEST_TO_RESHUFFLE = 5,
    // For term_worth(): a lot that makes no open round.
    PLAIN_LOT = 1,
};

// What a card must be like.
typedef struct {
    Mode mode;
    int points;
    DeckChoice deck;
    unsigned topics;
    CardLevel level;
    bool is_for_computers;
} Wish;

// The cards that suit a wish.
typedef struct {
    CardSet cards;
    int count;
    Mode mode;
} Pool;

static bool is_from_deck(int card) {
    return card < FIRST_LISTED_TERM;
}

// A list that is played by itself was chosen for these players, so only its own values count.
static bool is_easy(Term term, DeckChoice deck) {
    return (deck == DECK_OWN ? term.points : term_worth(term, PLAIN_LOT)) <= MIN_POINTS;
}

static bool suits_level(int card, Term term, Wish wish, const Language *language) {
    if (wish.level != CARDS_PICTURES) {
        return wish.level == CARDS_ALL || is_easy(term, wish.deck);
    }
    return is_from_deck(card) ? deck_picture(language, card, wish.mode) != NULL
                              : deck_picture_of(language, term.text) != NULL;
}

// Topics choose among the deck's terms. The group's own have none.
static bool suits_source(int card, Wish wish, const Language *language) {
    if (!is_from_deck(card)) {
        return wish.deck != DECK_BUILT_IN;
    }
    return wish.deck != DECK_OWN &&
           (wish.topics == ANY_TOPIC || wish.topics & deck_topics(language, card, wish.mode));
}

// A term without a mode or a value suits any. A guest's may be from before the filter was on.
static bool suits(int card, Wish wish, const Play *play) {
    Term term = card_term(card, wish.mode, play);
    if (card >= FIRST_GUEST_TERM && play->family_filter &&
        text_is_rude(play->language, term.text)) {
        return false;
    }
    return (term.mode == MODE_NONE || term.mode == wish.mode) &&
           (wish.points == ANY_POINTS || term.points == ANY_POINTS || term.points == wish.points) &&
           suits_level(card, term, wish, play->language) &&
           (!wish.is_for_computers || computers_know(play->language, wish.mode, term.text));
}

static Pool pool_for(Wish wish, const Play *play) {
    Pool pool = {.mode = wish.mode};
    for (int card = 0; card < CARD_NUMBERS; card = card_after(card, play)) {
        if (suits_source(card, wish, play->language) && suits(card, wish, play)) {
            card_set_put(&pool.cards, card, true);
            pool.count++;
        }
    }
    return pool;
}

// Those of the pool that haven't been seen, and aren't `last_term`.
static CardSet fresh_cards(const Pool *pool, const CardSet *seen, const char *last_term,
                           const Play *play) {
    CardSet fresh = {0};
    for (int card = 0; card < CARD_NUMBERS; card = card_after(card, play)) {
        if (card_set_has(&pool->cards, card) && !card_set_has(seen, card) &&
            !text_equal(card_term(card, pool->mode, play).text, last_term)) {
            card_set_put(&fresh, card, true);
        }
    }
    return fresh;
}

static int pick_between(const CardSet *cards, int first, int end, Play *play) {
    int count = 0;
    for (int card = first; card < end; card = card_after(card, play)) {
        count += card_set_has(cards, card);
    }
    int to_skip = count > 0 ? random_below(play->random, count) : 0;
    for (int card = first; card < end; card = card_after(card, play)) {
        if (card_set_has(cards, card) && to_skip-- == 0) {
            return card;
        }
    }
    return NONE;
}

// Mixed, half the terms are the group's own while they last, or a short list would never come up.
static int pick(const Pool *pool, const CardSet *seen, const char *last_term, Play *play) {
    CardSet fresh = fresh_cards(pool, seen, last_term, play);
    int own = pick_between(&fresh, FIRST_LISTED_TERM, CARD_NUMBERS, play);
    int card = pick_between(&fresh, 0, FIRST_LISTED_TERM, play);
    if (own == NONE || card == NONE) {
        return own == NONE ? card : own;
    }
    return random_below(play->random, 2) ? own : card;
}

static int reshuffle_and_pick(const Pool *pool, CardSet *seen, const char *last_term, Play *play) {
    for (int card = 0; card < CARD_NUMBERS; card = card_after(card, play)) {
        if (card_set_has(&pool->cards, card)) {
            card_set_put(seen, card, false);
        }
    }
    int card = pick(pool, seen, last_term, play);
    return card == NONE ? pick(pool, seen, NULL, play) : card;
}

// Gives up the part of a wish that matters least, if one can go. A picture never does, since its
// player can't read.
static bool widen(Wish *wish) {
    if (wish->deck == DECK_OWN && wish->level == CARDS_EASY) {
        wish->level = CARDS_ALL;
    } else if (wish->deck == DECK_OWN && wish->level == CARDS_PICTURES) {
        wish->deck = DECK_MIXED;
    } else if (wish->deck != DECK_OWN && wish->topics != ANY_TOPIC) {
        wish->topics = ANY_TOPIC;
    } else {
        return false;
    }
    return true;
}

static int choose(Wish wish, CardSet *seen, const char *last_term, Play *play) {
    Pool pool;
    int card = NONE;
    do {
        pool = pool_for(wish, play);
        card = pick(&pool, seen, last_term, play);
    } while (card == NONE && pool.count < FEWEST_TO_RESHUFFLE && widen(&wish));
    if (card == NONE) {
        card = reshuffle_and_pick(&pool, seen, last_term, play);
    }
    // The deck steps in if a stored list has been lost.
    return card == NONE ? random_below(play->random, deck_size(play->language)) : card;
}

static CardLevel level_of(const Turn *turn, const Play *play) {
    const Seat *performer = roster_find(play->roster, turn->performer);
    return performer ? performer->cards : CARDS_ALL;
}

static bool is_for_computers(const Turn *turn, const Roster *roster) {
    const Seat *performer = roster_find(roster, turn->performer);
    return (performer && seat_is_computer(performer)) ||
           activity_only_computers_guess(turn, roster);
}

static Wish wish_of(const Activity *game, const Play *play) {
    bool for_computers = is_for_computers(&game->turn, play->roster);
    return (Wish){
        .mode = game->turn.mode,
        .is_for_computers = for_computers,
        .deck = for_computers ? DECK_BUILT_IN : game->settings.deck,
        .topics = (unsigned)game->settings.topics,
        .level = level_of(&game->turn, play),
    };
}

static void write_card(Turn *turn, int card, Term term) {
    turn->card = card;
    text_copy(turn->term, sizeof turn->term, term.text);
    text_copy(turn->hint, sizeof turn->hint, term.hint ? term.hint : "");
    text_copy(turn->answers, sizeof turn->answers, term.answers ? term.answers : "");
}

static void take(Activity *game, int card, const Play *play) {
    card_set_put(&game->seen.cards, card, true);
    write_card(&game->turn, card, card_term(card, game->turn.mode, play));
    game->turn.is_replayed = false;
}

static int worth_of(int card, Mode mode, Play *play) {
    Term term = card_term(card, mode, play);
    return term.points ? term.points
                       : term_worth(term, random_below(play->random, OPEN_ROUND_ODDS));
}

// An easy card is as hard for its player as any card is for the others. So it is worth what one of
// theirs would have been, or a team with a small child would fall behind.
static int fair_worth(int card, Wish wish, const CardSet *seen, Play *play) {
    if (wish.level == CARDS_ALL) {
        return worth_of(card, wish.mode, play);
    }
    wish.level = CARDS_ALL;
    Pool pool = pool_for(wish, play);
    int theirs = pick(&pool, seen, NULL, play);
    return worth_of(theirs == NONE ? card : theirs, wish.mode, play);
}

static bool term_suits_computers(const Turn *turn, Term term, const Play *play) {
    if (is_for_computers(turn, play->roster)) {
        return computers_know(play->language, term.mode, term.text);
    }
    return term.mode != MODE_ACT || !activity_team_has_computer(play->roster, turn->team);
}

bool cards_suit_computers(const Turn *turn, const Play *play) {
    return term_suits_computers(turn, (Term){.text = turn->term, .mode = turn->mode}, play);
}

// A missed word is played as it was the first time, whatever the track shows.
static bool take_missed_word(Activity *game, Play *play) {
    Turn *turn = &game->turn;
    int place = recap_pick_waiting(&game->recap, turn->term, level_of(turn, play), play);
    if (place == NONE) {
        return false;
    }
    Term term = recap_term(&game->recap, place, play);
    if (activity_must_describe(game, turn->performer, play->roster)) {
        term.mode = MODE_DESCRIBE;
    }
    if (!term_suits_computers(turn, term, play)) {
        return false;
    }
    write_card(turn, game->recap.words[place].card, term);
    turn->mode = term.mode;
    turn->points = term.points;
    turn->is_replayed = true;
    return true;
}

bool cards_suffice(const ActivitySettings *settings, const Play *play) {
    for (Mode mode = MODE_DRAW; mode < MODE_COUNT && settings->deck == DECK_OWN; mode++) {
        Wish wish = {.mode = mode, .deck = DECK_OWN};
        if ((settings->modes & 1 << mode) && pool_for(wish, play).count == 0) {
            return false;
        }
    }
    return true;
}

void cards_draw(Activity *game, const char *last_term, Play *play) {
    seen_forget_replaced_list(&game->seen, play);
    if (game->is_replay && take_missed_word(game, play)) {
        return;
    }
    Wish wish = wish_of(game, play);
    int card = choose(wish, &game->seen.cards, last_term, play);
    game->turn.points = fair_worth(card, wish, &game->seen.cards, play);
    take(game, card, play);
}

// The card of a chosen level or topic keeps the turn's value whatever its own is, since few of
// them would match it.
bool cards_swap(Activity *game, Play *play) {
    const Turn *turn = &game->turn;
    Wish wish = wish_of(game, play);
    Wish exact = wish;
    exact.points = wish.level == CARDS_ALL ? turn->points : ANY_POINTS;
    Pool pool = pool_for(exact, play);
    int card = pick(&pool, &game->seen.cards, turn->term, play);
    bool is_narrow = wish.level != CARDS_ALL || (wish.topics != ANY_TOPIC && wish.deck != DECK_OWN);
    if (card == NONE && is_narrow) {
        card = choose(wish, &game->seen.cards, turn->term, play);
    }
    if (card == NONE || text_equal(card_term(card, turn->mode, play).text, turn->term)) {
        return false;
    }
    take(game, card, play);
    return true;
}

bool cards_mend_picture(Activity *game, Play *play) {
    const Turn *turn = &game->turn;
    return level_of(turn, play) == CARDS_PICTURES && !deck_picture_of(play->language, turn->term) &&
           cards_swap(game, play);
}
