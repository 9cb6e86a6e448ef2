// The cards that a room can deal: the deck's, the host's list and the guests' terms.
#pragma once

#include "games/game.h"

// They share one numbering, in that order.
enum {
    FIRST_LISTED_TERM = MAX_DECK_CARDS,
    FIRST_GUEST_TERM = FIRST_LISTED_TERM + MAX_LISTED_TERMS,
    CARD_NUMBERS = FIRST_GUEST_TERM + MAX_GUEST_TERMS,
};

enum {
    RECENT_CARDS = 8
};

typedef struct {
    uint8_t bits[(CARD_NUMBERS + 7) / 8];
} CardSet;

// Outlasts a game (A19).
typedef struct {
    CardSet cards;
    // The rest is about own terms. These have had a result in this game.
    CardSet played;
    // A performer has found that these can't be drawn or acted.
    CardSet described;
    // The latest comes first.
    int recent[RECENT_CARDS];
    int recent_count;
    int own_terms_version;
} SeenCards;

bool card_exists(int card, const Play *play);
// The next card that exists, or CARD_NUMBERS. Card 0 always does.
int card_after(int card, const Play *play);
Term card_term(int card, Mode mode, const Play *play);

bool card_set_has(const CardSet *set, int card);
void card_set_put(CardSet *set, int card, bool is_in);
void card_set_remove_all(CardSet *set, const CardSet *others);
// The first card of the set from `card` on, or CARD_NUMBERS.
int card_set_next(const CardSet *set, int card);

void seen_note_own(SeenCards *seen, int card);
// Other terms have taken the numbers of a list that was replaced.
void seen_forget_replaced_list(SeenCards *seen, const Play *play);
json_t *seen_save(const SeenCards *seen);
void seen_load(SeenCards *seen, Fields *fields, const char *name);
