#include "words/deck.h"

#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/tsv.h"
#include "words/language.h"

// Of terms.tsv.
enum {
    COLUMN_CONCEPT,
    COLUMN_TERM,
    COLUMN_ANSWERS,
    COLUMN_PARTS,
    COLUMN_FORMS,
    COLUMN_MODE,
};

// A mode's rows, in the order of the file. Card n has the nth of each pile.
typedef struct {
    size_t rows[MAX_DECK_CARDS];
    int count;
} Pile;

struct Deck {
    const Tsv *table;
    // One for each row.
    const Concept **concepts;
    Pile piles[MODE_COUNT];
    // From a term's key, and from a concept's, to the row.
    json_t *rows_of_terms;
    json_t *rows_of_concepts;
};

static void learn_words(Grammar *grammar, const char *list) {
    for (Key item; next_item(&list, &item);) {
        Phrase phrase;
        phrase_read(&phrase, &grammar->spellings, item.text);
        for (int i = 0; i < phrase.count; i++) {
            set_add(grammar->deck_words, phrase.words[i].key);
        }
    }
}

// A language may play a concept in another mode than the others do.
static Mode mode_of(const Tsv *table, size_t row, const Concept *concept) {
    Mode own = (Mode)text_index(MODE_NAMES, tsv_cell(table, row, COLUMN_MODE));
    return own == MODE_NONE ? concept->mode : own;
}

// A faulty row is left out. tests/content/decks.test.js names it.
static void add_row(Deck *deck, Grammar *grammar, size_t row) {
    const Concept *concept = concept_find(tsv_cell(deck->table, row, COLUMN_CONCEPT));
    Mode mode = concept ? mode_of(deck->table, row, concept) : MODE_NONE;
    if (mode == MODE_NONE || deck->piles[mode].count == MAX_DECK_CARDS) {
        return;
    }
    Pile *pile = &deck->piles[mode];
    pile->rows[pile->count++] = row;
    deck->concepts[row] = concept;

    const char *term = tsv_cell(deck->table, row, COLUMN_TERM);
    json_t *number = json_integer((json_int_t)row);
    json_object_set(deck->rows_of_terms, key_of(&grammar->spellings, term).text, number);
    json_object_set_new(deck->rows_of_concepts, concept->key, number);
    learn_words(grammar, term);
    learn_words(grammar, tsv_cell(deck->table, row, COLUMN_PARTS));
}

Deck *deck_load(const char *code, Grammar *grammar) {
    Deck *deck = allocate(1, sizeof *deck);
    deck->table = tsv_of_asset(&CONTENT_ASSETS, "languages/%s/terms.tsv", code);
    deck->concepts = (const Concept **)allocate(deck->table->rows, sizeof(const Concept *));
    deck->rows_of_terms = json_object();
    deck->rows_of_concepts = json_object();
    for (size_t row = 0; row < deck->table->rows; row++) {
        add_row(deck, grammar, row);
    }
    return deck;
}

Entry deck_entry(const Language *language, const char *key) {
    const Deck *deck = language->deck;
    const json_t *number = json_object_get(deck->rows_of_terms, key);
    if (!number) {
        return (Entry){.answers = "", .parts = "", .forms = ""};
    }
    size_t row = (size_t)json_integer_value(number);
    return (Entry){
        .in_deck = true,
        .answers = tsv_cell(deck->table, row, COLUMN_ANSWERS),
        .parts = tsv_cell(deck->table, row, COLUMN_PARTS),
        .forms = tsv_cell(deck->table, row, COLUMN_FORMS),
        .concept = deck->concepts[row],
    };
}

Entry deck_entry_of(const Language *language, const Phrase *term) {
    Entry entry = deck_entry(language, phrase_key(term).text);
    return entry.in_deck ? entry
                         : deck_entry(language, grammar_bare_key(&language->grammar, term).text);
}

int deck_size(const Language *language) {
    int cards = MAX_DECK_CARDS;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        int count = language->deck->piles[mode].count;
        cards = count < cards ? count : cards;
    }
    return cards;
}

const Concept *deck_concept(const Language *language, int card, Mode mode) {
    const Deck *deck = language->deck;
    return deck->concepts[deck->piles[mode].rows[card]];
}

Term deck_term(const Language *language, int card, Mode mode) {
    const Deck *deck = language->deck;
    return (Term){
        .text = tsv_cell(deck->table, deck->piles[mode].rows[card], COLUMN_TERM),
        .mode = mode,
        .points = deck_concept(language, card, mode)->points,
    };
}

const char *deck_picture(const Language *language, int card, Mode mode) {
    return deck_concept(language, card, mode)->picture;
}

unsigned deck_topics(const Language *language, int card, Mode mode) {
    return deck_concept(language, card, mode)->topics;
}

const char *deck_term_for(const Language *language, const Concept *concept) {
    const Deck *deck = language->deck;
    const json_t *row = concept ? json_object_get(deck->rows_of_concepts, concept->key) : NULL;
    return row ? tsv_cell(deck->table, (size_t)json_integer_value(row), COLUMN_TERM) : NULL;
}

const Concept *deck_concept_of(const Language *language, const char *text) {
    Phrase term;
    phrase_read(&term, &language->grammar.spellings, text);
    return deck_entry_of(language, &term).concept;
}

const char *deck_picture_of(const Language *language, const char *text) {
    const Concept *concept = deck_concept_of(language, text);
    return concept ? concept->picture : NULL;
}

bool deck_has_term(const Language *language, const char *text) {
    return deck_entry(language, key_of(&language->grammar.spellings, text).text).in_deck;
}
