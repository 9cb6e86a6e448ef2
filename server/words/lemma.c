#include "words/lemma.h"

#include <libstemmer.h>
#include <string.h>

#include "base/text.h"

enum {
    SHORTEST_WHOLE_WORD = 3,
    // Any short word with "er" or "y" is likely another word: pet and Peter, man and many.
    SHORTEST_LOOSE_BASE = 4,
    SHORTEST_FIRST_HALF = 3,
};

static void add_base(Lemma *lemma, const char *text, EndingKind kind) {
    for (int i = 0; i < lemma->base_count; i++) {
        Base *base = &lemma->bases[i];
        if (text_equal(base->text, text)) {
            base->kind = kind < base->kind ? kind : base->kind;
            return;
        }
    }
    if (lemma->base_count < MAX_BASES && !text_equal(lemma->text, text)) {
        Base *base = &lemma->bases[lemma->base_count++];
        text_copy(base->text, sizeof base->text, text);
        base->kind = kind;
    }
}

// Turns the stem's last changed vowel back. Returns false if it has none.
static bool restore_vowel(const Grammar *grammar, Key *stem) {
    for (size_t at = strlen(stem->text); at-- > 0;) {
        const char *changed = NULL;
        json_t *plain = NULL;
        json_object_foreach(grammar->vowels, changed, plain) {
            if (key_starts_with(stem->text + at, changed)) {
                Key restored = key_start(stem->text, at);
                key_append(&restored, json_string_value(plain));
                key_append(&restored, stem->text + at + strlen(changed));
                *stem = restored;
                return true;
            }
        }
    }
    return false;
}

static bool fits(const Ending *ending, const char *word, size_t size) {
    size_t suffix_size = ending->suffix_size;
    if (suffix_size > size || (suffix_size && word[size - 1] != ending->suffix[suffix_size - 1])) {
        return false;
    }
    return key_ends_with(word, ending->suffix) && key_starts_with(word, ending->prefix) &&
           strlen(ending->prefix) + suffix_size <= size;
}

static bool ends_in_noun(const Grammar *grammar, const json_t *nouns, const char *word) {
    for (size_t start = 1; start < strlen(word); start++) {
        if (set_has(nouns, word + start) &&
            (start >= SHORTEST_FIRST_HALF || json_object_getn(grammar->prefixes, word, start))) {
            return true;
        }
    }
    return set_has(nouns, word);
}

static bool remove_ending(const Grammar *grammar, const Ending *ending, const char *word,
                          Key *base) {
    size_t prefix_size = strlen(ending->prefix);
    size_t stem_size = strlen(word) - prefix_size - ending->suffix_size;
    *base = key_start(word + prefix_size, stem_size);
    if (ending->doubles_letter) {
        if (stem_size < 2 || base->text[stem_size - 1] != base->text[stem_size - 2]) {
            return false;
        }
        base->text[stem_size - 1] = '\0';
    }
    if (ending->changes_vowel && !restore_vowel(grammar, base)) {
        return false;
    }
    key_append(base, ending->base_suffix);
    if (ending->nouns) {
        return ends_in_noun(grammar, ending->nouns, base->text);
    }
    size_t shortest =
        ending->kind == ENDING_LOOSE_DERIVED ? SHORTEST_LOOSE_BASE : grammar->shortest_base;
    bool is_whole_word =
        stem_size == 0 && ending->suffix_size >= SHORTEST_WHOLE_WORD && base->text[0];
    return is_whole_word ||
           (stem_size > 0 && text_length(base->text) + ending->doubles_letter >= shortest);
}

// Takes one ending off `word`, of the kind `first` or a less sure one.
static void add_bases(Lemma *lemma, const Grammar *grammar, const char *word, EndingKind first) {
    const char *irregular = json_string_value(json_object_get(grammar->irregular, word));
    if (irregular) {
        add_base(lemma, irregular, first > ENDING_INFLECTED ? first : ENDING_INFLECTED);
    }
    size_t size = strlen(word);
    for (size_t i = 0; i < grammar->ending_count; i++) {
        const Ending *ending = &grammar->endings[i];
        Key base;
        if (ending->kind >= first && fits(ending, word, size) &&
            remove_ending(grammar, ending, word, &base)) {
            add_base(lemma, base.text, ending->kind);
        }
    }
}

// A word that isn't listed goes with the longest listed one that it adds an ending to.
static int family_of(const Lemma *lemma, const Grammar *grammar) {
    const json_t *family = json_object_get(grammar->families, lemma->text);
    size_t longest = family ? LEMMA_BYTES : 0;
    for (int i = 0; i < lemma->base_count; i++) {
        const char *base = lemma->bases[i].text;
        bool is_nearer = strlen(base) > longest && strlen(base) < strlen(lemma->text);
        if (is_nearer && set_has(grammar->families, base)) {
            family = json_object_get(grammar->families, base);
            longest = strlen(base);
        }
    }
    return family ? (int)json_integer_value(family) : NO_FAMILY;
}

static void find_stem(Lemma *lemma, struct sb_stemmer *stemmer) {
    const sb_symbol *word = (const sb_symbol *)lemma->text;
    const sb_symbol *stem =
        stemmer ? sb_stemmer_stem(stemmer, word, (int)strlen(lemma->text)) : NULL;
    text_copy(lemma->stem, sizeof lemma->stem, (const char *)(stem ? stem : word));
}

void lemma_read(Lemma *lemma, const Grammar *grammar, const char *key) {
    text_copy(lemma->text, sizeof lemma->text, key);
    lemma->base_count = 0;
    find_stem(lemma, grammar->stemmer);
    add_bases(lemma, grammar, lemma->text, ENDING_PLURAL);
    // A derived word can be inflected in turn: swimmers, swimmer, swim.
    int first_count = lemma->base_count;
    for (int i = 0; i < first_count; i++) {
        const Base *base = &lemma->bases[i];
        if (base->kind <= ENDING_LOOSE_PLURAL ||
            (base->kind <= ENDING_INFLECTED && key_starts_with(lemma->text, base->text))) {
            add_bases(lemma, grammar, base->text, ENDING_DERIVED);
        }
    }
    lemma->family = family_of(lemma, grammar);
}

bool lemmas_share_stem(const Lemma *left, const Lemma *right) {
    return left->family == right->family && text_equal(left->stem, right->stem);
}

EndingKind lemma_form_kind(const Lemma *form, const Lemma *base) {
    bool may_be_kin = form->family == NO_FAMILY || form->family == base->family;
    for (int i = 0; i < form->base_count && may_be_kin; i++) {
        if (text_equal(form->bases[i].text, base->text)) {
            // Snowball knows that "caring" is from care, and not from car.
            EndingKind kind = form->bases[i].kind;
            return kind != ENDING_ACTION || lemmas_share_stem(form, base) ? kind : ENDING_NONE;
        }
    }
    return ENDING_NONE;
}

bool lemmas_are_kin(const Lemma *left, const Lemma *right) {
    return text_equal(left->text, right->text) || lemmas_share_stem(left, right) ||
           lemma_form_kind(left, right) != ENDING_NONE ||
           lemma_form_kind(right, left) != ENDING_NONE;
}

bool lemma_is_sure_form(const Grammar *grammar, const Lemma *typed, const Lemma *wanted) {
    if (set_has(grammar->function_words, typed->text) ||
        set_has(grammar->function_words, wanted->text)) {
        return false;
    }
    // The longer word must not be known as a word in its own right, as "shorts" is.
    if (lemma_form_kind(typed, wanted) <= ENDING_LOOSE_PLURAL) {
        return !set_has(grammar->simple_words, typed->text);
    }
    EndingKind backwards = lemma_form_kind(wanted, typed);
    bool is_base = backwards == ENDING_LOOSE_PLURAL ? grammar_knows(grammar, typed->text)
                                                    : backwards <= ENDING_ACTION;
    return is_base && !set_has(grammar->simple_words, wanted->text);
}

const char *lemmas_shared_base(const Lemma *left, const Lemma *right) {
    for (int i = 0; i < left->base_count && left->family == right->family; i++) {
        const char *base = left->bases[i].text;
        for (int j = 0; j < right->base_count; j++) {
            if (text_equal(base, right->bases[j].text) &&
                text_length(base) >= SHORTEST_LOOSE_BASE) {
                return base;
            }
        }
    }
    return NULL;
}

bool lemma_is_in(const Lemma *lemma, const json_t *set) {
    for (int i = 0; i < lemma->base_count; i++) {
        if (lemma->bases[i].kind <= ENDING_INFLECTED && set_has(set, lemma->bases[i].text)) {
            return true;
        }
    }
    return set_has(set, lemma->text);
}
