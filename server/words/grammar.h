// What the judge knows of a language, from its grammar.tsv and vocabulary.tsv. All words are keys.
#pragma once

#include <jansson.h>

#include "words/key_set.h"
#include "words/phrase.h"
#include "words/rewrite.h"

// From the surest to the least sure. docs/reference/words.md says what follows from each.
typedef enum {
    ENDING_PLURAL,
    ENDING_LOOSE_PLURAL,
    ENDING_ACTION,
    ENDING_INFLECTED,
    ENDING_DERIVED,
    ENDING_LOOSE_DERIVED,
    ENDING_NONE,
} EndingKind;

// A form is `prefix` + stem + `suffix`, and its base is stem + `base_suffix`.
typedef struct {
    EndingKind kind;
    char *prefix;
    char *suffix;
    size_t suffix_size;
    char *base_suffix;
    // Bäume from Baum.
    bool changes_vowel;
    // Swimmer from swim.
    bool doubles_letter;
    // If not NULL, the base must be one of these words or a compound that ends in one.
    json_t *nouns;
} Ending;

typedef struct {
    Spellings spellings;
    // Just the letters that keep their accent, as ñ does.
    Spellings own_letters;
    struct sb_stemmer *stemmer;
    Ending *endings;
    size_t ending_count;
    // The fewest letters that an ending may leave.
    size_t shortest_base;
    // What a word may start with, as Arabic ones do with their article. Mostly empty.
    Key attached_article;
    // Sets, as JSON objects.
    json_t *articles;
    json_t *function_words;
    json_t *negations;
    // Words that are no compounds, and the words of the deck, which may be.
    json_t *simple_words;
    json_t *deck_words;
    json_t *links;
    json_t *prefixes;
    // Words whose letters turn up in many others: ant, ring.
    json_t *chance_pieces;
    // What may follow a slash as an ending: Lehrer/in.
    json_t *slash_endings;
    // Letters that are folded away, but tell two words apart: Buße, Busse.
    json_t *telling_letters;
    // From a changed vowel to the plain one.
    json_t *vowels;
    // From letters to sounds, and from those to the phonetic code.
    Rules sounds;
    Rules outlines;
    // From one accepted spelling to another, and back.
    Rules variants;
    Rules variants_undone;
    // From a word to its value, or to null for the "and" inside a number.
    json_t *numbers;
    json_t *ordinals;
    // Rows of emoji, name and keywords.
    const char *emoji_table;
    // From an irregular form to its base.
    json_t *irregular;
    // From a word to the number of its family, among families that only look related.
    json_t *families;
    // Words that are rude only in another language, or without their own letters.
    json_t *innocent;
} Grammar;

void grammar_load(Grammar *grammar, const char *code);

// Calls `visit` for each row of each table of kinds and items whose path ends in `file`.
typedef void GrammarVisitor(void *context, const char *kind, const char *items);
void grammar_visit_all(const char *file, GrammarVisitor *visit, void *context);
// The same for a language's grammar.tsv, vocabulary.tsv and manners.tsv.
void grammar_visit(const char *code, GrammarVisitor *visit, void *context);
// The spellings of all languages, for texts whose language isn't known.
const Spellings *grammar_all_spellings(void);

bool grammar_knows(const Grammar *grammar, const char *key);
// The phrase as one word, without the articles that stand before another word.
Key grammar_bare_key(const Grammar *grammar, const Phrase *phrase);
