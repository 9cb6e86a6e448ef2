// Referees a clue, by rule A8. `forbidden` can't be overruled, so it is given only on good grounds;
// in doubt a word is `doubtful`, and the describer decides.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "words/compound.h"
#include "words/disguise.h"
#include "words/judge.h"
#include "words/likeness.h"
#include "words/numeral.h"
#include "words/subject.h"

const char *const CLUE_VERDICT_NAMES[] = {"allowed", "doubtful", "forbidden", NULL};

enum {
    SHORTEST_SPELLED_ROOT = 3,
    SHORTEST_TELLING_STEM = 4,
    SHORTEST_DISGUISED_TERM = 3,
    SHORTEST_DISGUISED_PART = 5,
    SHORTEST_WITH_ANY_TYPO = 4,
    SHORTEST_WITH_MORE_TYPOS = 8,
};

static const char PLAIN_SIGNS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static ClueVerdict stricter(ClueVerdict left, ClueVerdict right) {
    return left > right ? left : right;
}

// Keeps the first of the worst faults.
static void rule(ClueRuling *ruling, ClueVerdict verdict, const char *start, const char *end) {
    if (verdict > ruling->verdict) {
        size_t size = (size_t)(end - start) + 1;
        ruling->verdict = verdict;
        text_copy(ruling->word, size < sizeof ruling->word ? size : sizeof ruling->word, start);
    }
}

// "Swam" for swimming. One that the deck has as a word of its own is not sure: Schwamm.
static bool is_irregular_form(const Grammar *grammar, const Lemma *word, const Lemma *root) {
    const char *listed = json_string_value(json_object_get(grammar->irregular, word->text));
    if (!listed || set_has(grammar->deck_words, word->text)) {
        return false;
    }
    Lemma base;
    lemma_read(&base, grammar, listed);
    return text_equal(listed, root->text) || lemma_is_sure_form(grammar, &base, root);
}

// An ending alone proves nothing: naschen isn't a little Nase.
static ClueVerdict verdict_on_kinship(const Grammar *grammar, const Lemma *word,
                                      const Lemma *root) {
    if (lemma_is_sure_form(grammar, word, root) || is_irregular_form(grammar, word, root)) {
        return CLUE_FORBIDDEN;
    }
    bool may_be_kin = word->family == NO_FAMILY || word->family == root->family;
    return may_be_kin && (lemmas_are_kin(word, root) || lemmas_shared_base(word, root))
               ? CLUE_DOUBTFUL
               : CLUE_ALLOWED;
}

static bool has_listed_part(const Subject *subject, const Lemma *word, const Lemma *root) {
    const char *parts = deck_entry(subject->language, word->text).parts;
    for (Key part; next_item(&parts, &part);) {
        if (text_equal(key_of(&subject->grammar->spellings, part.text).text, root->text)) {
            return true;
        }
    }
    return false;
}

static bool is_backwards(const char *word, const char *root) {
    size_t size = strlen(root);
    if (strlen(word) != size) {
        return false;
    }
    for (const char *at = word; *at; at = key_after_letter(at)) {
        if (!keys_start_alike(at, root + size - (key_after_letter(at) - word))) {
            return false;
        }
    }
    return true;
}

// One typo in three letters mostly makes another word, and those that rhyme are fair clues.
static bool has_one_typo(const char *word, const char *root) {
    bool keeps_start = keys_start_alike(word, root) || (word[0] == root[1] && word[1] == root[0]);
    return is_within_slips(word, root, 1) &&
           (keeps_start || text_length(root) >= SHORTEST_WITH_ANY_TYPO);
}

// "Choclate", "elefant", "caaat" or "noil", unless it is a word that the judge knows.
static bool is_disguise(const Grammar *grammar, const Lemma *word, const Root *root) {
    const char *wanted = root->lemma.text;
    size_t shortest = root->kind == ROOT_WHOLE ? SHORTEST_DISGUISED_TERM : SHORTEST_DISGUISED_PART;
    if (text_length(wanted) < SHORTEST_DISGUISED_TERM || grammar_knows(grammar, word->text)) {
        return false;
    }
    if (sounds_alike(grammar, word->text, wanted)) {
        return true;
    }
    if (text_length(wanted) < shortest) {
        return false;
    }
    bool is_plural = word->base_count > 0 && word->bases[0].kind <= ENDING_LOOSE_PLURAL;
    const char *singular = is_plural ? word->bases[0].text : word->text;
    return has_one_typo(word->text, wanted) || is_backwards(word->text, wanted) ||
           (text_length(wanted) >= SHORTEST_WITH_MORE_TYPOS && !grammar_knows(grammar, singular) &&
            is_misspelling(grammar, singular, wanted));
}

static ClueVerdict verdict_on_form(const Subject *subject, const Lemma *word, const Lemma *form) {
    // More endings would lead away from the term: from tea to teas, and on to teases.
    bool is_doubtful = lemma_form_kind(word, form) <= ENDING_INFLECTED ||
                       (text_length(form->text) >= SHORTEST_TELLING_STEM &&
                        may_be_built_on(subject->language, word, form));
    return is_doubtful ? CLUE_DOUBTFUL : CLUE_ALLOWED;
}

static ClueVerdict verdict_on_root(const Subject *subject, const Lemma *word, const Root *root) {
    const Grammar *grammar = subject->grammar;
    const Lemma *lemma = &root->lemma;
    if (root->kind == ROOT_FORM) {
        return verdict_on_form(subject, word, lemma);
    }
    ClueVerdict verdict = verdict_on_kinship(grammar, word, lemma);
    bool is_its_number =
        root->kind == ROOT_WHOLE && numerals_equal(grammar, word->text, lemma->text);
    if (verdict == CLUE_FORBIDDEN || is_its_number || has_listed_part(subject, word, lemma)) {
        return CLUE_FORBIDDEN;
    }
    bool is_doubtful =
        may_be_built_on(subject->language, word, lemma) ||
        (subject->has_unlisted_parts && may_be_built_on(subject->language, lemma, word)) ||
        numerals_are_kin(grammar, word->text, lemma->text) || is_disguise(grammar, word, root);
    return is_doubtful ? CLUE_DOUBTFUL : verdict;
}

static ClueVerdict verdict_on_word(const Subject *subject, const char *key) {
    RootKind same = subject_find_root(subject, key);
    if (set_has(subject->grammar->function_words, key)) {
        // "Does" is a form of doe, and far more often of do.
        return same == ROOT_WHOLE || same == ROOT_PART ? CLUE_FORBIDDEN : CLUE_ALLOWED;
    }
    Lemma lemma;
    lemma_read(&lemma, subject->grammar, key);
    ClueVerdict verdict = same == ROOT_NONE ? CLUE_ALLOWED : CLUE_FORBIDDEN;
    for (size_t i = 0; i < subject->root_count && verdict != CLUE_FORBIDDEN; i++) {
        verdict = stricter(verdict, verdict_on_root(subject, &lemma, &subject->roots[i]));
    }
    return verdict;
}

static bool is_the_phrase(const Subject *subject, RootKind root) {
    return root == ROOT_WHOLE && subject->phrase.count > 1;
}

// Real words may run together by chance: "a corn", "is land", "da me".
static ClueVerdict verdict_on_run(const Subject *subject, RootKind root, const Word *first,
                                  const Word *last) {
    bool all_known = true;
    bool all_letters = true;
    for (const Word *word = first; word <= last; word++) {
        all_known = all_known && grammar_knows(subject->grammar, word->key);
        all_letters = all_letters && word->typed_letters == 1;
    }
    if (is_the_phrase(subject, root) || all_letters) {
        return CLUE_FORBIDDEN;
    }
    if (root == ROOT_FORM) {
        return all_known ? CLUE_ALLOWED : CLUE_DOUBTFUL;
    }
    return all_known ? CLUE_DOUBTFUL : CLUE_FORBIDDEN;
}

static bool starts_a_root(const Subject *subject, const char *key) {
    for (size_t i = 0; i < subject->root_count; i++) {
        if (key_starts_with(subject->roots[i].lemma.text, key)) {
            return true;
        }
    }
    return false;
}

// "C-a-t" and "ele phant".
static void check_runs_from(const Subject *subject, const Phrase *clue, int first,
                            ClueRuling *ruling) {
    Key run = key_start(clue->words[first].key, KEY_BYTES);
    for (int last = first + 1; last < clue->count && starts_a_root(subject, run.text); last++) {
        key_append(&run, clue->words[last].key);
        RootKind root = subject_find_root(subject, run.text);
        // "She'll" is no shell.
        bool is_contraction = last == first + 1 && clue->words[last].follows_apostrophe &&
                              set_has(subject->grammar->function_words, clue->words[first].key);
        if (root != ROOT_NONE && (is_the_phrase(subject, root) || !is_contraction)) {
            const Word *words = clue->words;
            rule(ruling, verdict_on_run(subject, root, &words[first], &words[last]),
                 words[first].start, words[last].end);
        }
    }
}

// "First a C, then an A, then a T": lone letters that spell a root, whatever stands between them.
static void check_lone_letters(const Phrase *clue, const char *root, ClueRuling *ruling) {
    const Word *first = NULL;
    const char *rest = root;
    for (int i = 0; i < clue->count && text_length(root) >= SHORTEST_SPELLED_ROOT; i++) {
        const Word *word = &clue->words[i];
        if (word->typed_letters == 1 && !word->follows_apostrophe &&
            key_starts_with(rest, word->key)) {
            first = first ? first : word;
            rest += strlen(word->key);
            rule(ruling, *rest ? CLUE_ALLOWED : CLUE_FORBIDDEN, first->start, word->end);
        }
    }
}

static void check_words(const Subject *subject, const Phrase *clue, ClueRuling *ruling) {
    for (int i = 0; i < clue->count && ruling->verdict != CLUE_FORBIDDEN; i++) {
        const Word *word = &clue->words[i];
        rule(ruling, verdict_on_word(subject, word->key), word->start, word->end);
        // "It's now" is no snow.
        if (!word->follows_apostrophe) {
            check_runs_from(subject, clue, i, ruling);
        }
    }
    for (size_t i = 0; i < subject->root_count; i++) {
        check_lone_letters(clue, subject->roots[i].lemma.text, ruling);
    }
}

// "Ch0colate", "ch*colate" and "twenty-one" are each one word between spaces.
static bool hides_the_term(const Subject *subject, const char *token) {
    Phrase phrase;
    phrase_read(&phrase, &subject->grammar->spellings, token);
    if (phrase.count == 0 || (phrase.count > 1 && phrase.words[1].follows_apostrophe)) {
        return false;
    }
    for (Reading reading = READING_SIGNS; reading < READING_COUNT; reading++) {
        Unmasked unmasked = disguise_undo(token, reading);
        Key key = key_of(&subject->grammar->spellings, unmasked.text);
        bool is_new = !text_equal(key.text, phrase.words[0].key);
        bool is_number = disguise_is_number(unmasked.text, unmasked.text + strlen(unmasked.text));
        if (is_new && !is_number && verdict_on_word(subject, key.text) != CLUE_ALLOWED) {
            return true;
        }
    }
    return false;
}

static void check_tokens(const Subject *subject, const char *clue, ClueRuling *ruling) {
    while (*clue && ruling->verdict == CLUE_ALLOWED) {
        size_t size = strcspn(clue, " ");
        Key token = key_start(clue, size);
        bool is_plain = !token.text[strspn(token.text, PLAIN_SIGNS)];
        if (!is_plain && hides_the_term(subject, token.text)) {
            rule(ruling, CLUE_DOUBTFUL, clue, clue + size);
        }
        clue += size + strspn(clue + size, " ");
    }
}

static void check_emoji(const Subject *subject, const char *clue, ClueRuling *ruling) {
    for (Emoji emoji;
         ruling->verdict != CLUE_FORBIDDEN && next_emoji(subject->grammar, &clue, &emoji);) {
        RootKind root =
            subject_find_root(subject, key_of(&subject->grammar->spellings, emoji.name.text).text);
        if (root == ROOT_WHOLE) {
            rule(ruling, CLUE_FORBIDDEN, emoji.start, emoji.end);
        } else if (ruling->verdict == CLUE_ALLOWED && subject_is_shown_by(subject, &emoji)) {
            rule(ruling, CLUE_DOUBTFUL, emoji.start, emoji.end);
        }
    }
}

static void check_name(const Language *language, const Alias *name, const char *clue,
                       ClueRuling *ruling) {
    Subject *subject = subject_new(language, name);
    Phrase phrase;
    phrase_read(&phrase, &subject->grammar->spellings, clue);
    check_words(subject, &phrase, ruling);
    check_tokens(subject, clue, ruling);
    check_emoji(subject, clue, ruling);
    if (phrase.is_cut_short) {
        const Word *last = &phrase.words[phrase.count - 1];
        rule(ruling, CLUE_DOUBTFUL, last->start, last->end);
    }
    subject_free(subject);
}

ClueRuling judge_clue(const Language *language, const char *term, const char *clue) {
    return judge_clue_with(language, term, NULL, clue);
}

ClueRuling judge_clue_with(const Language *language, const char *term, const char *answers,
                           const char *clue) {
    ClueRuling ruling = {.verdict = CLUE_ALLOWED};
    Aliases names = aliases_of(language, term, answers);
    for (size_t i = 0; i < names.count && ruling.verdict != CLUE_FORBIDDEN; i++) {
        check_name(language, &names.items[i], clue, &ruling);
    }
    free(names.items);
    return ruling;
}
