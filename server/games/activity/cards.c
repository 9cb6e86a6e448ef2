#include "games/activity/cards.h"

#include "base/text.h"
#include "games/activity/computer/computer.h"
#include "games/activity/needs.h"
#include "games/activity/own_cards.h"
#include "games/activity/replay.h"
#include "games/activity/solo.h"

enum {
    ANY_POINTS = 0,
    ANY_TOPIC = 0,
    // Fewer cards than this would come round so often that everyone knew them.
    FEWEST_TO_RESHUFFLE = 5,
};

// What a card must be like.
typedef struct {
    Mode mode;
    int points;
    unsigned topics;
    CardLevel level;
    bool is_for_computers;
} Wish;

// The deck's cards that suit a wish.
typedef struct {
    CardSet cards;
    int count;
    Mode mode;
} Pool;

static bool suits_level(int card, Term term, Wish wish, const Language *language) {
    if (wish.level == CARDS_PICTURES) {
        return deck_picture(language, card, wish.mode) != NULL;
    }
    return wish.level == CARDS_ALL || term.points <= MIN_POINTS;
}

static bool suits_source(int card, Wish wish, const Language *language) {
    return wish.topics == ANY_TOPIC || wish.topics & deck_topics(language, card, wish.mode);
}

static bool suits(int card, Wish wish, const Play *play) {
    Term term = card_term(card, wish.mode, play);
    return languages_share(&play->spoken, deck_concept(play->language, card, wish.mode)) &&
           (wish.points == ANY_POINTS || term.points == wish.points) &&
           suits_level(card, term, wish, play->language) &&
           (!wish.is_for_computers || computers_know(play->language, wish.mode, term.text));
}

static Pool pool_for(Wish wish, const Play *play) {
    Pool pool = {.mode = wish.mode};
    for (int card = 0; card < deck_size(play->language); card++) {
        if (suits_source(card, wish, play->language) && suits(card, wish, play)) {
            card_set_put(&pool.cards, card, true);
            pool.count++;
        }
    }
    return pool;
}

// One of the pool that hasn't been seen and isn't `last_term`, or NONE.
static int pick(const Pool *pool, const CardSet *seen, const char *last_term, Play *play) {
    int fresh[MAX_DECK_CARDS];
    int count = 0;
    for (int card = 0; card < deck_size(play->language); card++) {
        if (card_set_has(&pool->cards, card) && !card_set_has(seen, card) &&
            !text_equal(card_term(card, pool->mode, play).text, last_term)) {
            fresh[count++] = card;
        }
    }
    return count > 0 ? fresh[random_below(play->random, count)] : NONE;
}

static int reshuffle_and_pick(const Pool *pool, CardSet *seen, const char *last_term, Play *play) {
    card_set_remove_all(seen, &pool->cards);
    int card = pick(pool, seen, last_term, play);
    return card == NONE ? pick(pool, seen, NULL, play) : card;
}

// If too few cards suit, the topics give way. A picture never does, since its player can't read.
static int choose(Wish wish, CardSet *seen, const char *last_term, Play *play) {
    Pool pool = pool_for(wish, play);
    int card = pick(&pool, seen, last_term, play);
    if (card == NONE && pool.count < FEWEST_TO_RESHUFFLE && wish.topics != ANY_TOPIC) {
        wish.topics = ANY_TOPIC;
        pool = pool_for(wish, play);
        card = pick(&pool, seen, last_term, play);
    }
    if (card == NONE) {
        card = reshuffle_and_pick(&pool, seen, last_term, play);
    }
    return card == NONE ? random_below(play->random, deck_size(play->language)) : card;
}

static Wish wish_of(const Activity *game, const Play *play) {
    return (Wish){
        .mode = game->turn.mode,
        .is_for_computers = activity_is_for_computers(game->turn.performer, play->roster),
        .topics = (unsigned)game->settings.topics,
        .level = activity_card_level(&game->turn, play->roster),
    };
}

static void take(Activity *game, int card, const Play *play) {
    card_set_put(&game->seen.cards, card, true);
    activity_write_card(&game->turn, card, card_term(card, game->turn.mode, play));
}

// An easy card is as hard for its player as any card is for the others. So it is worth what one of
// theirs would have been, or a team with a small child would fall behind.
static int fair_worth(int card, Wish wish, const CardSet *seen, Play *play) {
    int theirs = NONE;
    if (wish.level != CARDS_ALL) {
        wish.level = CARDS_ALL;
        Pool pool = pool_for(wish, play);
        theirs = pick(&pool, seen, NULL, play);
    }
    return card_term(theirs == NONE ? card : theirs, wish.mode, play).points;
}

bool cards_suit_computers(const Turn *turn, const Play *play) {
    if (activity_is_for_computers(turn->performer, play->roster)) {
        return computers_know(play->language, turn->mode, turn->term);
    }
    return turn->mode != MODE_ACT || turn->has_own_mode ||
           !activity_team_has_computer(play->roster, turn->team);
}

void cards_draw(Activity *game, const char *last_term, Play *play) {
    if (sprint_draw(game, play) || (game->is_replay && replay_draw(game, play)) ||
        own_cards_draw(game, last_term, play)) {
        return;
    }
    Wish wish = wish_of(game, play);
    int card = choose(wish, &game->seen.cards, last_term, play);
    game->turn.points = fair_worth(card, wish, &game->seen.cards, play);
    take(game, card, play);
}

// The card of a chosen level or topic keeps the turn's value whatever its own is, since few of
// them would match it.
static bool swap_for_deck_card(Activity *game, Play *play) {
    const Turn *turn = &game->turn;
    Wish wish = wish_of(game, play);
    Wish exact = wish;
    exact.points = wish.level == CARDS_ALL ? turn->points : ANY_POINTS;
    Pool pool = pool_for(exact, play);
    int card = pick(&pool, &game->seen.cards, turn->term, play);
    if (card == NONE && (wish.level != CARDS_ALL || wish.topics != ANY_TOPIC)) {
        card = choose(wish, &game->seen.cards, turn->term, play);
    }
    if (card == NONE || text_equal(card_term(card, turn->mode, play).text, turn->term)) {
        return false;
    }
    take(game, card, play);
    return true;
}

bool cards_swap(Activity *game, Play *play) {
    if (game->sprint.count > 0) {
        return false;
    }
    return own_cards_swap(game, play) ||
           (game->settings.deck != DECK_OWN && swap_for_deck_card(game, play));
}

bool cards_mend_picture(Activity *game, Play *play) {
    const Turn *turn = &game->turn;
    return activity_card_level(turn, play->roster) == CARDS_PICTURES && !turn->is_replayed &&
           !deck_picture_of(play->language, turn->term) && cards_swap(game, play);
}
