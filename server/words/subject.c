#include "words/subject.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "words/compound.h"
#include "words/judge.h"
#include "words/numeral.h"

RootKind subject_find_root(const Subject *subject, const char *key) {
    // A root keeps only the start of a very long word.
    Key kept = key_start(key, LEMMA_BYTES - 1);
    for (size_t i = 0; i < subject->root_count; i++) {
        if (text_equal(subject->roots[i].lemma.text, kept.text)) {
            return subject->roots[i].kind;
        }
    }
    return ROOT_NONE;
}

// Returns false if the subject has it already.
static bool add_root(Subject *subject, const char *key, RootKind kind) {
    if (subject_find_root(subject, key) != ROOT_NONE) {
        return false;
    }
    subject->roots = grow_array(subject->roots, subject->root_count, sizeof(Root));
    Root *root = &subject->roots[subject->root_count++];
    root->kind = kind;
    lemma_read(&root->lemma, subject->grammar, key);
    return true;
}

static void add_listed(Subject *subject, const char *list, RootKind kind) {
    for (Key item; next_item(&list, &item);) {
        add_root(subject, key_of(&subject->grammar->spellings, item.text).text, kind);
        if (kind == ROOT_PART) {
            json_array_append_new(subject->shown_parts, json_string(item.text));
        }
    }
}

// Returns how many bytes of the word, as it was typed, make up `key_size` bytes of its key.
static size_t typed_size(const Subject *subject, const Word *word, size_t key_size) {
    size_t size = (size_t)(word->end - word->start);
    while (strlen(key_of(&subject->grammar->spellings, key_start(word->start, size).text).text) >
           key_size) {
        size--;
    }
    return strlen(key_start(word->start, size).text);
}

// The card shows the pieces as they are written in the term.
static void show_pieces(Subject *subject, const Word *word, const Key parts[static 2]) {
    size_t cut = strlen(word->key) - strlen(parts[1].text);
    size_t first_size = strlen(parts[0].text) < cut ? strlen(parts[0].text) : cut;
    const char *second = word->start + typed_size(subject, word, cut);
    json_array_append_new(subject->shown_parts,
                          json_stringn(word->start, typed_size(subject, word, first_size)));
    json_array_append_new(subject->shown_parts, json_stringn(second, (size_t)(word->end - second)));
}

static void add_guessed_parts(Subject *subject, const Word *word) {
    Entry entry = deck_entry(subject->language, word->key);
    if (entry.in_deck) {
        add_listed(subject, entry.parts, ROOT_PART);
        add_listed(subject, entry.forms, ROOT_FORM);
        return;
    }
    Lemma lemma;
    Key parts[2];
    lemma_read(&lemma, subject->grammar, word->key);
    if (strlen(word->key) < LEMMA_BYTES && split_compound(subject->language, &lemma, parts)) {
        add_root(subject, parts[0].text, ROOT_PART);
        add_root(subject, parts[1].text, ROOT_PART);
        show_pieces(subject, word, parts);
    }
}

static bool is_meaningful(const Subject *subject, const Word *word) {
    // One sign of a script such as Chinese takes three bytes, and is a word.
    bool is_lone_letter = text_length(word->key) == 1 && (unsigned char)word->key[0] >= 'a' &&
                          word->end - word->start <= 2;
    return !word->follows_apostrophe && !is_lone_letter &&
           !set_has(subject->grammar->function_words, word->key);
}

static void add_word(Subject *subject, const Word *word) {
    bool is_new = add_root(subject, word->key, ROOT_PART);
    if (subject->entry.in_deck) {
        return;
    }
    if (is_new) {
        json_array_append_new(subject->shown_parts,
                              json_stringn(word->start, (size_t)(word->end - word->start)));
    }
    add_guessed_parts(subject, word);
}

static void add_parts(Subject *subject) {
    add_listed(subject, subject->entry.parts, ROOT_PART);
    for (int i = 0; i < subject->phrase.count; i++) {
        if (is_meaningful(subject, &subject->phrase.words[i])) {
            add_word(subject, &subject->phrase.words[i]);
        }
    }
    add_listed(subject, subject->entry.forms, ROOT_FORM);
}

Subject *subject_new(const Language *language, const Alias *name) {
    Subject *subject = allocate(1, sizeof *subject);
    subject->language = language;
    subject->grammar = language_grammar(language);
    subject->shown_parts = json_array();
    phrase_read(&subject->phrase, &subject->grammar->spellings, name->text.text);
    subject->entry = deck_entry_of(language, &subject->phrase);
    subject->has_unlisted_parts = name->has_parts && !subject->entry.in_deck;

    add_root(subject, phrase_key(&subject->phrase).text, ROOT_WHOLE);
    add_root(subject, grammar_bare_key(subject->grammar, &subject->phrase).text, ROOT_WHOLE);
    if (name->has_parts) {
        add_parts(subject);
    } else {
        json_array_append_new(subject->shown_parts, json_string(name->text.text));
    }
    return subject;
}

void subject_free(Subject *subject) {
    json_decref(subject->shown_parts);
    free(subject->roots);
    free(subject);
}

bool subject_has_kin(const Subject *subject, const Lemma *word) {
    for (size_t i = 0; i < subject->root_count; i++) {
        const Lemma *root = &subject->roots[i].lemma;
        if (lemmas_are_kin(word, root) ||
            numerals_are_kin(subject->grammar, word->text, root->text)) {
            return true;
        }
    }
    return false;
}

static bool is_named_in(const Subject *subject, const char *text) {
    Phrase phrase;
    phrase_read(&phrase, &subject->grammar->spellings, text);
    for (int i = 0; i < phrase.count; i++) {
        Lemma word;
        lemma_read(&word, subject->grammar, phrase.words[i].key);
        if (!set_has(subject->grammar->function_words, word.text) &&
            subject_has_kin(subject, &word)) {
            return true;
        }
    }
    return false;
}

bool subject_is_shown_by(const Subject *subject, const Emoji *emoji) {
    const Spellings *spellings = &subject->grammar->spellings;
    Key name = key_of(spellings, emoji->name.text);
    const char *answers = subject->entry.answers;
    for (Key answer; next_item(&answers, &answer);) {
        if (text_equal(key_of(spellings, answer.text).text, name.text)) {
            return true;
        }
    }
    Lemma whole;
    lemma_read(&whole, subject->grammar, name.text);
    // "Hundegesicht" is one word.
    return subject_has_kin(subject, &whole) ||
           may_be_built_on(subject->language, &whole, &subject->roots[0].lemma) ||
           is_named_in(subject, emoji->name.text) || is_named_in(subject, emoji->keywords.text);
}

json_t *judge_forbidden_parts(const Language *language, const char *term) {
    return judge_forbidden_parts_with(language, term, NULL);
}

static bool has_item(const json_t *array, const json_t *item) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (json_equal(json_array_get(array, i), item)) {
            return true;
        }
    }
    return false;
}

static void show_parts(const Language *language, const Alias *name, json_t *parts) {
    Subject *subject = subject_new(language, name);
    for (size_t i = 0; i < json_array_size(subject->shown_parts); i++) {
        json_t *part = json_array_get(subject->shown_parts, i);
        if (!has_item(parts, part)) {
            json_array_append(parts, part);
        }
    }
    subject_free(subject);
}

json_t *judge_forbidden_parts_with(const Language *language, const char *term,
                                   const char *answers) {
    json_t *parts = json_array();
    Aliases names = aliases_of(language, term, answers);
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i].is_shown) {
            show_parts(language, &names.items[i], parts);
        }
    }
    free(names.items);
    return parts;
}
