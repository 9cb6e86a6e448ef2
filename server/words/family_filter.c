#include "words/family_filter.h"

#include <string.h>

#include "words/disguise.h"
#include "words/language.h"
#include "words/rude_names.h"
#include "words/rude_signs.h"
#include "words/rude_words.h"

enum {
    LONGEST_SPACED_WORD = 20,
    SHORTEST_SKELETON = 3,
};

typedef struct {
    const Grammar *grammar;
    bool is_name;
    Phrase phrase;
} Reader;

static bool is_harmless(const Reader *reader, const char *key) {
    return filter_list_has(FILTER_HARMLESS, key) || set_has(reader->grammar->innocent, key);
}

static bool is_excused(const Reader *reader, int index) {
    const Word *word = &reader->phrase.words[index];
    return is_harmless(reader, word->key) || set_has(reader->grammar->deck_words, word->key) ||
           disguise_is_number(word->start, word->end) ||
           (reader->is_name && is_real_name_at(&reader->phrase, index));
}

static bool is_ordinary(const Reader *reader, int index) {
    const Word *word = &reader->phrase.words[index];
    return word->follows_apostrophe || grammar_knows(reader->grammar, word->key) ||
           filter_list_has(FILTER_EVERYDAY, word->key) || is_excused(reader, index);
}

// A lone letter at the end is an initial.
static bool is_fragment(const Reader *reader, int index, bool is_last) {
    const Word *word = &reader->phrase.words[index];
    if (word->typed_letters > 1 || word->follows_apostrophe) {
        return !is_ordinary(reader, index);
    }
    return !is_last && !set_has(reader->grammar->function_words, word->key);
}

// Whether some words may be the pieces of one, as "f u c k" are. These aren't: "pen is", "Ana L.",
// "4 5 5" and "5 hit".
static bool may_be_pieces(const Reader *reader, int first, int last) {
    int numbers = 0;
    int lone_signs = 0;
    bool has_fragment = false;
    for (int i = first; i <= last; i++) {
        const Word *word = &reader->phrase.words[i];
        numbers += disguise_is_number(word->start, word->end);
        lone_signs += word->typed_letters == 1;
        has_fragment = has_fragment || is_fragment(reader, i, i == last);
    }
    int count = last - first + 1;
    if (numbers > 0) {
        return numbers < count && lone_signs == count;
    }
    return has_fragment || lone_signs > 1;
}

static bool starts_rude_run(const Reader *reader, int first) {
    const Phrase *phrase = &reader->phrase;
    Key run = key_start(phrase->words[first].key, LONGEST_SPACED_WORD);
    for (int last = first + 1; last < phrase->count && strlen(run.text) < LONGEST_SPACED_WORD;
         last++) {
        key_append(&run, phrase->words[last].key);
        if (filter_list_has(FILTER_PHRASE, run.text)) {
            return true;
        }
        bool is_rude = is_rude_word(run.text) || starts_with_long_rude_stem(run.text);
        if (is_rude && !is_harmless(reader, run.text) && may_be_pieces(reader, first, last)) {
            return true;
        }
    }
    return false;
}

// Whether a word that is spelt out letter by letter goes on after this one.
static bool is_spelt_on(const Phrase *phrase, int index) {
    const Word *word = &phrase->words[index];
    return index + 1 < phrase->count && word[0].typed_letters == 1 && word[1].typed_letters == 1;
}

// Returns how many words from `first` on make up a harmless saying, such as "Moby Dick", or 0.
static int harmless_run(const Phrase *phrase, int first) {
    Key run = key_start(phrase->words[first].key, LONGEST_SPACED_WORD);
    for (int last = first + 1; last < phrase->count && strlen(run.text) < LONGEST_SPACED_WORD;
         last++) {
        key_append(&run, phrase->words[last].key);
        if (filter_list_has(FILTER_HARMLESS, run.text) && !is_spelt_on(phrase, last)) {
            return last - first + 1;
        }
    }
    return 0;
}

static bool is_rude_from(const Reader *reader, int index) {
    const Word *word = &reader->phrase.words[index];
    return (!is_excused(reader, index) &&
            (is_form_of_rude_word(word->key) || filter_list_has(FILTER_PHRASE, word->key))) ||
           (!word->follows_apostrophe && starts_rude_run(reader, index));
}

// "F*ck" and "a**hole". One star at the end is a footnote.
static bool is_starred_out(const Phrase *phrase, int index) {
    const Word *word = &phrase->words[index];
    size_t stars = strspn(word->end, "*#");
    if (stars == 0) {
        return false;
    }
    Key pattern = key_start(word->key, KEY_BYTES);
    for (size_t i = 0; i < stars; i++) {
        key_append(&pattern, "*");
    }
    bool goes_on = index + 1 < phrase->count && word[1].start == word->end + stars;
    key_append(&pattern, goes_on ? word[1].key : "");
    return (goes_on || stars > 1) && fits_rude_word(pattern.text);
}

static bool has_rude_words(const Reader *reader) {
    for (int i = 0; i < reader->phrase.count;) {
        int harmless = harmless_run(&reader->phrase, i);
        if (is_starred_out(&reader->phrase, i) || (!harmless && is_rude_from(reader, i))) {
            return true;
        }
        i += harmless ? harmless : 1;
    }
    return false;
}

static bool has_word_of(const Phrase *phrase, FilterList list) {
    for (int i = 0; i < phrase->count; i++) {
        if (filter_list_has(list, phrase->words[i].key)) {
            return true;
        }
    }
    return false;
}

// "Mia 88" has a year of birth in it, and "Heil 88" has none.
static bool has_hate_code(const Phrase *phrase) {
    return has_word_of(phrase, FILTER_HATE_NUMBER) && has_word_of(phrase, FILTER_HATE_WORD);
}

static bool is_rude(const Language *language, const char *text, bool is_name) {
    // Without spellings an umlaut reads as its plain vowel, which undoes that disguise.
    static const Spellings PLAIN;
    Reader reader = {.grammar = language_grammar(language), .is_name = is_name};
    for (Reading reading = 0; reading < READING_COUNT; reading++) {
        Unmasked unmasked = disguise_undo(text, reading);
        const Spellings *spellings = reading == READING_SIGNS ? &PLAIN : grammar_all_spellings();
        phrase_read(&reader.phrase, spellings, unmasked.text);
        if (has_rude_words(&reader) || has_hate_code(&reader.phrase) ||
            (is_name && is_taunt(&reader.phrase))) {
            return true;
        }
    }
    return has_rude_signs(text);
}

bool text_is_rude(const Language *language, const char *text) {
    return is_rude(language, text, false);
}

bool name_is_rude(const Language *language, const char *name) {
    return is_rude(language, name, true);
}

bool code_is_rude(const char *code) {
    Key key = key_of(grammar_all_spellings(), code);
    size_t length = strlen(key.text);
    for (size_t start = 0; start < length; start++) {
        for (size_t size = SHORTEST_SKELETON; start + size <= length; size++) {
            if (filter_list_has(FILTER_CODE, key_start(key.text + start, size).text)) {
                return true;
            }
        }
    }
    return false;
}
