#include "words/family_filter.h"

#include <string.h>

#include "base/text.h"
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
    const Languages *table;
    Filter filter;
    // The keys of the text's ordinary words that would be rude without their own letters: año.
    json_t *told_apart;
    bool is_name;
    Phrase phrase;
} Reader;

typedef bool GrammarTest(const Grammar *grammar, const char *key);

static bool at_table(const Reader *reader, GrammarTest *test, const char *key) {
    for (int i = 0; i < reader->table->count; i++) {
        if (test(language_grammar(reader->table->items[i]), key)) {
            return true;
        }
    }
    return false;
}

static bool is_innocent(const Grammar *grammar, const char *key) {
    return set_has(grammar->innocent, key);
}

static bool is_function_word(const Grammar *grammar, const char *key) {
    return set_has(grammar->function_words, key);
}

static bool is_in_play(const Grammar *grammar, const char *key) {
    return set_has(grammar->deck_words, key) || is_function_word(grammar, key);
}

static bool is_harmless(const Reader *reader, const char *key) {
    return filter_has(&reader->filter, FILTER_HARMLESS, key) || set_has(reader->told_apart, key) ||
           at_table(reader, is_innocent, key);
}

static bool is_excused(const Reader *reader, int index) {
    const Word *word = &reader->phrase.words[index];
    return is_harmless(reader, word->key) || at_table(reader, is_in_play, word->key) ||
           disguise_is_number(word->start, word->end) ||
           (reader->is_name && is_real_name_at(&reader->filter, &reader->phrase, index));
}

static bool is_ordinary(const Reader *reader, int index) {
    const Word *word = &reader->phrase.words[index];
    return word->follows_apostrophe || at_table(reader, grammar_knows, word->key) ||
           filter_has(&reader->filter, FILTER_EVERYDAY, word->key) || is_excused(reader, index);
}

// A lone letter at the end is an initial.
static bool is_fragment(const Reader *reader, int index, bool is_last) {
    const Word *word = &reader->phrase.words[index];
    if (word->typed_letters > 1 || word->follows_apostrophe) {
        return !is_ordinary(reader, index);
    }
    return !is_last && !at_table(reader, is_function_word, word->key);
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
        if (filter_has(&reader->filter, FILTER_PHRASE, run.text)) {
            return true;
        }
        bool is_rude = is_rude_word(&reader->filter, run.text) ||
                       starts_with_long_rude_stem(&reader->filter, run.text);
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
static int harmless_run(const Reader *reader, int first) {
    const Phrase *phrase = &reader->phrase;
    Key run = key_start(phrase->words[first].key, LONGEST_SPACED_WORD);
    for (int last = first + 1; last < phrase->count && strlen(run.text) < LONGEST_SPACED_WORD;
         last++) {
        key_append(&run, phrase->words[last].key);
        if (filter_has(&reader->filter, FILTER_HARMLESS, run.text) && !is_spelt_on(phrase, last)) {
            return last - first + 1;
        }
    }
    return 0;
}

static bool is_rude_from(const Reader *reader, int index) {
    const Word *word = &reader->phrase.words[index];
    return (!is_excused(reader, index) &&
            (is_form_of_rude_word(&reader->filter, word->key) ||
             filter_has(&reader->filter, FILTER_PHRASE, word->key))) ||
           (!word->follows_apostrophe && starts_rude_run(reader, index));
}

// "F*ck" and "a**hole". One star at the end is a footnote.
static bool is_starred_out(const Reader *reader, int index) {
    const Phrase *phrase = &reader->phrase;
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
    return (goes_on || stars > 1) && fits_rude_word(&reader->filter, pattern.text);
}

static bool has_rude_words(const Reader *reader) {
    for (int i = 0; i < reader->phrase.count;) {
        int harmless = harmless_run(reader, i);
        if (is_starred_out(reader, i) || (!harmless && is_rude_from(reader, i))) {
            return true;
        }
        i += harmless ? harmless : 1;
    }
    return false;
}

static bool has_word_of(const Reader *reader, FilterList list) {
    for (int i = 0; i < reader->phrase.count; i++) {
        if (filter_has(&reader->filter, list, reader->phrase.words[i].key)) {
            return true;
        }
    }
    return false;
}

// "Mia 88" has a year of birth in it, and "Heil 88" has none.
static bool has_hate_code(const Reader *reader) {
    return has_word_of(reader, FILTER_HATE_NUMBER) && has_word_of(reader, FILTER_HATE_WORD);
}

// Without spellings an umlaut reads as its plain vowel, which undoes that disguise.
static const Spellings *spellings_for(Reading reading) {
    static const Spellings PLAIN;
    return reading == READING_SIGNS ? &PLAIN : grammar_all_spellings();
}

static void tell_words_apart(Reader *reader, const Grammar *grammar, const char *text) {
    phrase_read(&reader->phrase, &grammar->spellings, text);
    for (int i = 0; i < reader->phrase.count; i++) {
        const Word *word = &reader->phrase.words[i];
        Key typed = key_start(word->start, (size_t)(word->end - word->start));
        bool is_known = is_in_play(grammar, word->key) ||
                        is_innocent(grammar, key_of(&grammar->own_letters, typed.text).text);
        for (Reading reading = 0; is_known && reading < READING_COUNT; reading++) {
            Unmasked unmasked = disguise_undo(typed.text, reading);
            set_add(reader->told_apart, key_of(spellings_for(reading), unmasked.text).text);
        }
    }
}

static bool reads_rude(Reader *reader, const Spellings *spellings, const char *text) {
    phrase_read(&reader->phrase, spellings, text);
    return has_rude_words(reader) || has_hate_code(reader) ||
           (reader->is_name && is_taunt(&reader->filter, &reader->phrase));
}

static bool is_ascii(const char *text) {
    return text_length(text) == strlen(text);
}

static bool is_rude_in_disguise(Reader *reader, const char *text) {
    Unmasked last = {""};
    for (Reading reading = 0; reading < READING_COUNT; reading++) {
        Unmasked unmasked = disguise_undo(text, reading);
        // Most texts have no disguise, and read the same each time.
        bool is_new = !is_ascii(text) || !text_equal(unmasked.text, last.text);
        if (is_new && reads_rude(reader, spellings_for(reading), unmasked.text)) {
            return true;
        }
        last = unmasked;
    }
    return false;
}

static bool starts_with_own_letter(const Grammar *grammar, const char *key) {
    for (int i = 0; i < grammar->own_letters.count; i++) {
        if (keys_start_alike(key, grammar->own_letters.signs[i].text)) {
            return true;
        }
    }
    return false;
}

// At a Ukrainian table, "шапка" is a hat and no disguise of a Latin word.
static bool is_in_own_alphabet(const Reader *reader, const char *text) {
    Key key = key_of(grammar_all_spellings(), text);
    return !strpbrk(key.text, "abcdefghijklmnopqrstuvwxyz") &&
           at_table(reader, starts_with_own_letter, key.text);
}

static bool has_rude_reading(Reader *reader, const char *text) {
    return (!is_ascii(text) && reads_rude(reader, grammar_all_spellings(), text)) ||
           (!is_in_own_alphabet(reader, text) && is_rude_in_disguise(reader, text));
}

// Only the few texts that seem rude need their words told apart.
static bool stays_rude(Reader *reader, const char *text) {
    for (int i = 0; i < reader->table->count; i++) {
        tell_words_apart(reader, language_grammar(reader->table->items[i]), text);
    }
    return has_rude_reading(reader, text);
}

static bool is_rude(const Languages *table, const char *text, bool is_name) {
    Reader reader = {
        .table = table,
        .filter = filter_for(table),
        .told_apart = json_object(),
        .is_name = is_name,
    };
    bool verdict = (has_rude_reading(&reader, text) && stays_rude(&reader, text)) ||
                   has_rude_signs(&reader.filter, text);
    json_decref(reader.told_apart);
    return verdict;
}

bool text_is_rude(const Languages *table, const char *text) {
    return is_rude(table, text, false);
}

bool name_is_rude(const Languages *table, const char *name) {
    return is_rude(table, name, true);
}

bool code_is_rude(const char *code) {
    Filter filter = filter_for(&(Languages){0});
    Key key = key_of(grammar_all_spellings(), code);
    size_t length = strlen(key.text);
    for (size_t start = 0; start < length; start++) {
        for (size_t size = SHORTEST_SKELETON; start + size <= length; size++) {
            if (filter_has(&filter, FILTER_CODE, key_start(key.text + start, size).text)) {
                return true;
            }
        }
    }
    return false;
}
