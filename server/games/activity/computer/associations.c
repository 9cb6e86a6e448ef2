#include "games/activity/computer/associations.h"

#include <libstemmer.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/activity/computer/lexicon.h"
#include "games/activity/computer/speller.h"
#include "words/language.h"
#include "words/lemma.h"

enum {
    MAX_READINGS = 8,
    SHORTEST_PART = 3,
    // A part needs this many letters if the rest of the compound is unknown.
    SHORTEST_LONE_PART = 4,
    SHORTEST_COMPOUND = 7,
    LONGEST_COMPOUND = 32,
    LONGEST_PREFIX = 4,
    SHORTEST_AFTER_PREFIX = 5,
};

// What a reading of a word is worth, beside its stem.
// "Animals" is rather a zoo, and "animal" rather a goat.
static const float SAME_FORM_WORTH = 1.2F;
static const float INFLECTED_WORTH = 0.9F;
static const float SYNONYM_WORTH = 0.8F;
static const float DERIVED_WORTH = 0.6F;
static const float PART_WORTH = 0.6F;
static const float SAME_SOUND_WORTH = 0.9F;
static const float MISSPELLED_WORTH = 0.6F;
static const float LEXICON_WORTH = 0.7F;
// What the weaker one adds, when a term has a word twice.
static const float REPEAT_WORTH = 0.25F;

typedef struct {
    int term;
    float weight;
    // The word that made it.
    const char *form;
} Tie;

typedef struct {
    Tie *ties;
    size_t count;
    // The first ties come from words with this very stem, and the rest are lent by others.
    size_t direct_count;
} Stem;

struct Associations {
    const Language *language;
    const Grammar *grammar;
    int term_count;
    Stem *stems;
    size_t stem_count;
    // From a stem's text, and from a word as it was added, to a place in `stems`.
    json_t *stem_places;
    json_t *word_places;
    Speller speller;
};

// The known stems that a word may stand for.
typedef struct {
    struct {
        Stem *stem;
        float worth;
    } items[MAX_READINGS];
    int count;
    // The word as it was typed, or as it was meant.
    const char *form;
} Readings;

// Snowball doesn't know our way of writing umlauts, so Bäume would miss Baum.
static Key with_plain_vowels(const Grammar *grammar, const char *word) {
    Key plain = {""};
    for (size_t size = 0; *word && size + 1 < sizeof plain.text; size++) {
        const char *vowel = json_string_value(json_object_getn(grammar->vowels, word, 2));
        plain.text[size] = *(vowel ? vowel : word);
        word += vowel ? 2 : 1;
    }
    return plain;
}

static Key stem_text(const Grammar *grammar, const char *word) {
    Key plain = with_plain_vowels(grammar, word);
    const sb_symbol *stem =
        sb_stemmer_stem(grammar->stemmer, (const sb_symbol *)plain.text, (int)strlen(plain.text));
    return stem ? key_start((const char *)stem, strlen((const char *)stem)) : plain;
}

static Stem *stem_at(const Associations *index, const json_t *place) {
    return place ? &index->stems[json_integer_value(place)] : NULL;
}

static Stem *find_stem(const Associations *index, const char *word) {
    if (set_has(index->grammar->function_words, word)) {
        return NULL;
    }
    return stem_at(index,
                   json_object_get(index->stem_places, stem_text(index->grammar, word).text));
}

Key associations_stem(const Associations *index, const char *word) {
    return stem_text(index->grammar, word);
}

bool associations_have_use_for(const Associations *index, const Word *word) {
    const Grammar *grammar = index->grammar;
    return !word->follows_apostrophe && !set_has(grammar->function_words, word->key) &&
           !set_has(grammar->articles, word->key);
}

static void add_reading(Readings *readings, Stem *stem, float worth) {
    for (int i = 0; i < readings->count; i++) {
        if (readings->items[i].stem == stem) {
            readings->items[i].worth = fmaxf(readings->items[i].worth, worth);
            return;
        }
    }
    if (stem && readings->count < MAX_READINGS) {
        readings->items[readings->count].stem = stem;
        readings->items[readings->count++].worth = worth;
    }
}

// A word in its own right has no bases: Obst isn't from "oben".
static void read_lemma(Lemma *lemma, const Grammar *grammar, const char *word) {
    lemma->base_count = 0;
    if (!set_has(grammar->simple_words, word)) {
        lemma_read(lemma, grammar, word);
    }
}

// Snowball leaves "fliegt" and "flew" as they are, but the referee's grammar knows their bases.
static void read_forms(const Associations *index, const char *word, Readings *readings) {
    Lemma lemma;
    read_lemma(&lemma, index->grammar, word);
    for (int i = 0; i < lemma.base_count; i++) {
        const Base *base = &lemma.bases[i];
        add_reading(readings, find_stem(index, base->text),
                    base->kind <= ENDING_INFLECTED ? INFLECTED_WORTH : DERIVED_WORTH);
    }
}

// The "zünden" of "anzünden", as a sentence may split it off. Or else the whole word.
static const char *without_prefix(const Grammar *grammar, const char *word) {
    for (size_t size = LONGEST_PREFIX; size > 0; size--) {
        if (size + SHORTEST_AFTER_PREFIX <= strlen(word) &&
            json_object_getn(grammar->prefixes, word, size)) {
            return word + size;
        }
    }
    return word;
}

static Stem *find_part(const Associations *index, const char *part) {
    Stem *stem = find_stem(index, part);
    return stem && stem->direct_count > 0 ? stem : NULL;
}

// A word that is new to the index may also be read by one half alone.
static void read_parts(const Associations *index, const char *word, Readings *readings) {
    size_t size = strlen(word);
    if (size < SHORTEST_COMPOUND || size > LONGEST_COMPOUND) {
        return;
    }
    Stem *longest_start = NULL;
    Stem *longest_end = NULL;
    for (size_t cut = SHORTEST_PART; cut + SHORTEST_PART <= size; cut++) {
        Stem *start = find_part(index, key_start(word, cut).text);
        Stem *end = find_part(index, word + cut);
        if (start && end) {
            add_reading(readings, start, PART_WORTH);
            add_reading(readings, end, PART_WORTH);
        }
        longest_start = start && cut >= SHORTEST_LONE_PART ? start : longest_start;
        longest_end = !longest_end && size - cut >= SHORTEST_LONE_PART ? end : longest_end;
    }
    if (readings->count == 0) {
        add_reading(readings, longest_start, PART_WORTH);
        add_reading(readings, longest_end, PART_WORTH);
    }
}

// A word that can be read already may still sound just like a little word: "fiele" for "viele".
static void read_misspelling(const Associations *index, const char *word, Readings *readings) {
    Respellings found = speller_find(&index->speller, word);
    bool is_unread = readings->count == 0;
    for (int i = 0; i < found.count && (is_unread || found.sound_alike); i++) {
        if (set_has(index->grammar->function_words, found.keys[i])) {
            readings->count = 0;
            return;
        }
    }
    for (int i = 0; i < found.count && is_unread; i++) {
        readings->form = found.sound_alike ? found.keys[i] : word;
        add_reading(readings, find_stem(index, found.keys[i]),
                    found.sound_alike ? SAME_SOUND_WORTH : MISSPELLED_WORTH);
    }
}

static Readings whole_readings_of(const Associations *index, const char *word) {
    Readings readings = {.form = word};
    add_reading(&readings, find_stem(index, word), 1);
    read_forms(index, word, &readings);
    add_reading(&readings, find_stem(index, without_prefix(index->grammar, word)), DERIVED_WORTH);
    return readings;
}

Associations *associations_new(const Language *language, int term_count) {
    Associations index = {
        .language = language,
        .grammar = language_grammar(language),
        .term_count = term_count,
        .stem_places = json_object(),
        .word_places = json_object(),
        .speller = {.grammar = language_grammar(language)},
    };
    return duplicate(&index, sizeof index);
}

static json_t *add_stem(Associations *index, const char *word) {
    Key text = stem_text(index->grammar, word);
    json_t *place = json_object_get(index->stem_places, text.text);
    if (!place) {
        place = json_integer((json_int_t)index->stem_count);
        json_object_set_new(index->stem_places, text.text, place);
        index->stems = grow_array(index->stems, index->stem_count, sizeof(Stem));
        index->stems[index->stem_count++] = (Stem){0};
    }
    return place;
}

static void add_bases(Associations *index, const char *word) {
    Lemma lemma;
    read_lemma(&lemma, index->grammar, word);
    for (int i = 0; i < lemma.base_count; i++) {
        if (lemma.bases[i].kind <= ENDING_INFLECTED) {
            add_stem(index, lemma.bases[i].text);
        }
    }
}

// Its bases get stems too, so that "heult" and "geheult" can meet at "heulen".
static Stem *add_word(Associations *index, const char *word) {
    if (!json_object_get(index->word_places, word)) {
        json_object_set(index->word_places, word, add_stem(index, word));
        add_stem(index, without_prefix(index->grammar, word));
        add_bases(index, word);
    }
    return stem_at(index, json_object_get(index->word_places, word));
}

static void append_tie(Stem *stem, Tie tie) {
    stem->ties = grow_array(stem->ties, stem->count, sizeof(Tie));
    stem->ties[stem->count++] = tie;
}

static void add_direct_tie(Stem *stem, Tie tie) {
    for (size_t i = 0; i < stem->count; i++) {
        Tie *old = &stem->ties[i];
        if (old->term == tie.term) {
            old->weight =
                fmaxf(old->weight, tie.weight) + REPEAT_WORTH * fminf(old->weight, tie.weight);
            return;
        }
    }
    append_tie(stem, tie);
    stem->direct_count = stem->count;
}

void associations_add(Associations *index, int term, const char *text, float first_weight,
                      float last_weight) {
    Phrase phrase;
    phrase_read(&phrase, &index->grammar->spellings, text);
    for (int i = 0; i < phrase.count; i++) {
        if (associations_have_use_for(index, &phrase.words[i])) {
            float fall = (first_weight - last_weight) * (float)i / (float)phrase.count;
            Stem *stem = add_word(index, phrase.words[i].key);
            const char *form =
                json_object_iter_key(json_object_iter_at(index->word_places, phrase.words[i].key));
            add_direct_tie(stem, (Tie){term, first_weight - fall, form});
        }
    }
}

void associations_allow_muddles(Associations *index, const char *rules) {
    for (Key rule; next_item(&rules, &rule);) {
        rules_add(&index->speller.muddles, rule_parse(rule.text));
    }
}

static void lend_ties(const Stem *from, Stem *to, float worth) {
    for (size_t i = 0; i < from->direct_count && from != to; i++) {
        append_tie(to, (Tie){from->ties[i].term, from->ties[i].weight * worth, ""});
    }
}

void associations_join(Associations *index, const char *synonyms) {
    Phrase phrase;
    phrase_read(&phrase, &index->grammar->spellings, synonyms);
    const json_t *places[MAX_PHRASE_WORDS];
    for (int i = 0; i < phrase.count; i++) {
        add_word(index, phrase.words[i].key);
        places[i] = json_object_get(index->word_places, phrase.words[i].key);
    }
    for (int from = 0; from < phrase.count; from++) {
        for (int to = 0; to < phrase.count; to++) {
            lend_ties(stem_at(index, places[from]), stem_at(index, places[to]), SYNONYM_WORTH);
        }
    }
}

// After this, "Zahn" also finds the terms that only have "Zahnbürste".
void associations_finish(Associations *index) {
    const char *word = NULL;
    json_t *place = NULL;
    json_object_foreach(index->word_places, word, place) {
        speller_add(&index->speller, word);
        Readings readings = whole_readings_of(index, word);
        read_parts(index, word, &readings);
        for (int i = 0; i < readings.count; i++) {
            lend_ties(stem_at(index, place), readings.items[i].stem, readings.items[i].worth);
        }
    }
    json_object_foreach(index->grammar->function_words, word, place) {
        speller_add(&index->speller, word);
    }
}

// The dictionary has "bee", and not "bees". False if it has neither.
static bool look_up(const Associations *index, const char *word, float *fits) {
    bool is_known = lexicon_fit(index->language, word, LEXICON_WORTH, fits);
    Lemma lemma;
    read_lemma(&lemma, index->grammar, word);
    for (int i = 0; i < lemma.base_count; i++) {
        if (lemma.bases[i].kind <= ENDING_INFLECTED) {
            is_known |= lexicon_fit(index->language, lemma.bases[i].text,
                                    LEXICON_WORTH * INFLECTED_WORTH, fits);
        }
    }
    return is_known;
}

// A word fits a term by its best reading.
static void fit_word(const Associations *index, const char *word, int *searches_left, float *fits) {
    Readings readings = whole_readings_of(index, word);
    bool is_known = look_up(index, word, fits) || grammar_knows(index->grammar, word);
    if (!is_known && !find_stem(index, word) && *searches_left > 0) {
        --*searches_left;
        read_misspelling(index, word, &readings);
    }
    read_parts(index, word, &readings);
    for (int i = 0; i < readings.count; i++) {
        const Stem *stem = readings.items[i].stem;
        for (const Tie *tie = stem->ties; tie < stem->ties + stem->count; tie++) {
            float worth = readings.items[i].worth *
                          (text_equal(tie->form, readings.form) ? SAME_FORM_WORTH : 1);
            fits[tie->term] = fmaxf(fits[tie->term], tie->weight * worth);
        }
    }
}

// The fewer terms a word fits, the more it counts.
void associations_score(const Associations *index, const char *word, float worth,
                        int *searches_left, float scores[MAX_ASSOCIATED_TERMS]) {
    float fits[MAX_ASSOCIATED_TERMS] = {0};
    fit_word(index, word, searches_left, fits);
    float fitting_terms = 0;
    for (int term = 0; term < index->term_count; term++) {
        fitting_terms += fminf(fits[term], 1);
    }
    float rarity = logf((float)index->term_count / (fitting_terms + 1));
    for (int term = 0; term < index->term_count; term++) {
        scores[term] += worth * fits[term] * rarity;
    }
}
