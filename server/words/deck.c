#include "words/deck.h"

#include <assert.h>
#include <stdlib.h>

#include "base/assets.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/tsv.h"
#include "words/language.h"

const char *const MODE_NAMES[] = {"draw", "describe", "act", NULL};

const char *const TOPIC_NAMES[] = {
    "animals", "food",  "home", "school", "body", "clothes", "nature",
    "travel",  "sport", "play", "music",  "jobs", "fantasy", NULL,
};
static_assert(sizeof TOPIC_NAMES / sizeof *TOPIC_NAMES == TOPIC_COUNT + 1, "a name for each topic");

enum {
    COLUMN_TERM,
    COLUMN_POINTS,
    COLUMN_ANSWERS,
    COLUMN_PARTS,
    COLUMN_FORMS,
    COLUMN_PICTURE,
    COLUMN_TOPICS,
};

struct Deck {
    Tsv tables[MODE_COUNT];
    int cards;
    // Read once, since dealing by topic looks through the whole deck.
    unsigned topics[MAX_DECK_CARDS][MODE_COUNT];
    // From a term's key to card * MODE_COUNT + mode.
    json_t *places;
};

static const char *cell(const Deck *deck, int card, Mode mode, size_t column) {
    return tsv_cell(&deck->tables[mode], (size_t)card, column);
}

static void learn_words(Grammar *grammar, const char *list) {
    for (Key item; next_item(&list, &item);) {
        Phrase phrase;
        phrase_read(&phrase, &grammar->spellings, item.text);
        for (int i = 0; i < phrase.count; i++) {
            set_add(grammar->deck_words, phrase.words[i].key);
        }
    }
}

static unsigned read_topics(const char *list) {
    unsigned topics = 0;
    for (Key item; next_item(&list, &item);) {
        for (int topic = 0; topic < TOPIC_COUNT; topic++) {
            topics |= text_equal(item.text, TOPIC_NAMES[topic]) ? 1U << topic : 0;
        }
    }
    return topics;
}

static void index_term(Deck *deck, Grammar *grammar, int card, Mode mode) {
    Key key = key_of(&grammar->spellings, cell(deck, card, mode, COLUMN_TERM));
    json_object_set_new(deck->places, key.text, json_integer(card * MODE_COUNT + mode));
    learn_words(grammar, cell(deck, card, mode, COLUMN_TERM));
    learn_words(grammar, cell(deck, card, mode, COLUMN_PARTS));
    deck->topics[card][mode] = read_topics(cell(deck, card, mode, COLUMN_TOPICS));
}

Deck *deck_load(const char *code, Grammar *grammar) {
    Deck *deck = allocate(1, sizeof *deck);
    deck->places = json_object();
    deck->cards = MAX_DECK_CARDS;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const Asset *file =
            asset_find(&CONTENT_ASSETS, "languages/%s/%s.tsv", code, MODE_NAMES[mode]);
        deck->tables[mode] = tsv_parse(file ? file->plain.data : "");
        if (deck->tables[mode].rows < (size_t)deck->cards) {
            deck->cards = (int)deck->tables[mode].rows;
        }
    }
    for (int card = 0; card < deck->cards; card++) {
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            index_term(deck, grammar, card, mode);
        }
    }
    return deck;
}

Entry deck_entry(const Language *language, const char *key) {
    const json_t *place = json_object_get(language->deck->places, key);
    if (!place) {
        return (Entry){.answers = "", .parts = "", .forms = ""};
    }
    int card = (int)json_integer_value(place) / MODE_COUNT;
    Mode mode = (Mode)(json_integer_value(place) % MODE_COUNT);
    return (Entry){
        .in_deck = true,
        .answers = cell(language->deck, card, mode, COLUMN_ANSWERS),
        .parts = cell(language->deck, card, mode, COLUMN_PARTS),
        .forms = cell(language->deck, card, mode, COLUMN_FORMS),
        .picture = deck_picture(language, card, mode),
    };
}

Entry deck_entry_of(const Language *language, const Phrase *term) {
    Entry entry = deck_entry(language, phrase_key(term).text);
    return entry.in_deck ? entry
                         : deck_entry(language, grammar_bare_key(&language->grammar, term).text);
}

int deck_size(const Language *language) {
    return language->deck->cards;
}

Term deck_term(const Language *language, int card, Mode mode) {
    return (Term){
        .text = cell(language->deck, card, mode, COLUMN_TERM),
        .mode = mode,
        .points = (int)strtol(cell(language->deck, card, mode, COLUMN_POINTS), NULL, 10),
    };
}

const char *deck_picture(const Language *language, int card, Mode mode) {
    const char *picture = cell(language->deck, card, mode, COLUMN_PICTURE);
    return *picture ? picture : NULL;
}

unsigned deck_topics(const Language *language, int card, Mode mode) {
    return language->deck->topics[card][mode];
}

const char *deck_picture_of(const Language *language, const char *text) {
    Phrase term;
    phrase_read(&term, &language->grammar.spellings, text);
    return deck_entry_of(language, &term).picture;
}

bool deck_has_term(const Language *language, const char *text) {
    return deck_entry(language, key_of(&language->grammar.spellings, text).text).in_deck;
}
