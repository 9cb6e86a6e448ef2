#include "games/activity/piles.h"

#include <string.h>

bool card_exists(int card, const Play *play) {
    const OwnTerms *own = &play->own_terms;
    if (card < FIRST_LISTED_TERM) {
        return card < deck_size(play->language);
    }
    if (card < FIRST_GUEST_TERM) {
        return own->listed && card - FIRST_LISTED_TERM < (int)own->listed->count;
    }
    return card - FIRST_GUEST_TERM < (int)json_array_size(own->from_guests);
}

int card_after(int card, const Play *play) {
    int next = card + 1;
    if (next < FIRST_LISTED_TERM && !card_exists(next, play)) {
        next = FIRST_LISTED_TERM;
    }
    if (next < FIRST_GUEST_TERM && !card_exists(next, play)) {
        next = FIRST_GUEST_TERM;
    }
    return next < CARD_NUMBERS && card_exists(next, play) ? next : CARD_NUMBERS;
}

Term card_term(int card, Mode mode, const Play *play) {
    if (card < FIRST_LISTED_TERM) {
        return deck_term(play->language, card, mode);
    }
    if (card < FIRST_GUEST_TERM) {
        return play->own_terms.listed->terms[card - FIRST_LISTED_TERM];
    }
    const json_t *text = json_array_get(play->own_terms.from_guests, card - FIRST_GUEST_TERM);
    return (Term){.text = json_string_value(text), .mode = MODE_NONE};
}

bool card_set_has(const CardSet *set, int card) {
    return set->bits[card / 8] & (1U << (card % 8));
}

void card_set_put(CardSet *set, int card, bool is_in) {
    unsigned bit = 1U << (card % 8);
    unsigned others = set->bits[card / 8] & ~bit;
    set->bits[card / 8] = (uint8_t)(is_in ? others | bit : others);
}

void card_set_remove_all(CardSet *set, const CardSet *others) {
    for (size_t i = 0; i < sizeof set->bits; i++) {
        set->bits[i] &= (uint8_t)~others->bits[i];
    }
}

// Most of a set's bytes are empty.
int card_set_next(const CardSet *set, int card) {
    while (card < CARD_NUMBERS && !card_set_has(set, card)) {
        card += set->bits[card / 8] == 0 ? 8 - card % 8 : 1;
    }
    return card < CARD_NUMBERS ? card : CARD_NUMBERS;
}

void seen_note_own(SeenCards *seen, int card) {
    card_set_put(&seen->cards, card, true);
    memmove(&seen->recent[1], &seen->recent[0], (RECENT_CARDS - 1) * sizeof(int));
    seen->recent[0] = card;
    seen->recent_count += seen->recent_count < RECENT_CARDS;
}

void seen_forget_replaced_list(SeenCards *seen, const Play *play) {
    if (seen->own_terms_version != play->own_terms.version) {
        seen->own_terms_version = play->own_terms.version;
        seen->described = (CardSet){0};
        seen->recent_count = 0;
        for (int card = FIRST_LISTED_TERM; card < CARD_NUMBERS; card++) {
            card_set_put(&seen->cards, card, false);
        }
    }
}

typedef struct {
    const char *name;
    int first;
    int end;
} SavedPile;

// Each is saved with its own numbering, so that a raised limit shifts nothing.
static const SavedPile SAVED_PILES[] = {
    {"cards", 0, FIRST_LISTED_TERM},
    {"listed", FIRST_LISTED_TERM, FIRST_GUEST_TERM},
    {"from_guests", FIRST_GUEST_TERM, CARD_NUMBERS},
    {0},
};

static json_t *card_set_save(const CardSet *set) {
    json_t *saved = json_object();
    for (const SavedPile *pile = SAVED_PILES; pile->name; pile++) {
        json_t *numbers = put_array(saved, pile->name);
        int card = card_set_next(set, pile->first);
        for (; card < pile->end; card = card_set_next(set, card + 1)) {
            json_array_append_new(numbers, json_integer(card - pile->first));
        }
    }
    return saved;
}

json_t *seen_save(const SeenCards *seen) {
    json_t *saved = card_set_save(&seen->cards);
    put_int(saved, "own_terms_version", seen->own_terms_version);
    if (seen->own_terms_version > 0 || seen->recent_count > 0) {
        put_json(saved, "recent", json_ints(seen->recent, seen->recent_count));
        put_json(saved, "played", card_set_save(&seen->played));
        put_json(saved, "described", card_set_save(&seen->described));
    }
    return saved;
}

static void card_set_load(CardSet *set, Fields *fields, const char *name) {
    Fields saved = fields_object(fields, name);
    for (const SavedPile *pile = SAVED_PILES; pile->name; pile++) {
        int numbers[MAX_LISTED_TERMS];
        int size = pile->end - pile->first;
        int count = fields_ints(&saved, pile->name, size - 1, numbers, MAX_LISTED_TERMS);
        for (int i = 0; i < count; i++) {
            card_set_put(set, pile->first + numbers[i], true);
        }
    }
}

void seen_load(SeenCards *seen, Fields *fields, const char *name) {
    card_set_load(&seen->cards, fields, name);
    Fields saved = fields_object(fields, name);
    seen->own_terms_version = fields_int(&saved, "own_terms_version", 0, MAX_SERIAL);
    if (fields_has(&saved, "recent")) {
        seen->recent_count =
            fields_ints(&saved, "recent", CARD_NUMBERS - 1, seen->recent, RECENT_CARDS);
        card_set_load(&seen->played, &saved, "played");
        card_set_load(&seen->described, &saved, "described");
    }
}
