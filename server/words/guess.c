// Judges a guess. `right` moves a piece at once, so it is given only on good grounds; in doubt a
// guess is `close`, and the performer can accept it.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "words/compound.h"
#include "words/judge.h"
#include "words/likeness.h"
#include "words/numeral.h"
#include "words/subject.h"

const char *const GUESS_VERDICT_NAMES[] = {"wrong", "close", "right", NULL};

typedef struct {
    Phrase phrase;
    Key whole;
    // Without articles.
    Key bare;
    Lemma lemma;
} Guess;

typedef bool Match(const Grammar *grammar, const Guess *guess, const Phrase *name);

// "Rowboat" is another word than "row a boat".
static bool joins_across_article(const Grammar *grammar, const Guess *guess, const Phrase *name) {
    for (int i = 1; i < name->count - 1 && guess->phrase.count == 1; i++) {
        if (set_has(grammar->articles, name->words[i].key) &&
            !set_has(grammar->articles, name->words[i - 1].key)) {
            return true;
        }
    }
    return false;
}

static bool spells(const Grammar *grammar, const Guess *guess, const Phrase *name) {
    Key whole = phrase_key(name);
    Key bare = joins_across_article(grammar, guess, name) ? whole : grammar_bare_key(grammar, name);
    return text_equal(guess->whole.text, whole.text) || text_equal(guess->bare.text, whole.text) ||
           text_equal(guess->whole.text, bare.text) || text_equal(guess->bare.text, bare.text);
}

static bool misspells(const Grammar *grammar, const Guess *guess, const Phrase *name) {
    return is_misspelling(grammar, guess->bare.text, grammar_bare_key(grammar, name).text);
}

static bool sounds_like(const Grammar *grammar, const Guess *guess, const Phrase *name) {
    return sounds_alike(grammar, guess->bare.text, grammar_bare_key(grammar, name).text);
}

// Tries the term and its accepted answers.
static bool matches_a_name(const Subject *subject, const Guess *guess, Match *matches) {
    const char *answers = subject->entry.answers;
    for (Key answer; next_item(&answers, &answer);) {
        Phrase name;
        phrase_read(&name, &subject->grammar->spellings, answer.text);
        if (matches(subject->grammar, guess, &name)) {
            return true;
        }
    }
    return matches(subject->grammar, guess, &subject->phrase);
}

static bool is_right_form(const Subject *subject, const char *typed_key, const char *wanted_key) {
    Lemma typed;
    Lemma wanted;
    lemma_read(&typed, subject->grammar, typed_key);
    lemma_read(&wanted, subject->grammar, wanted_key);
    return lemma_is_sure_form(subject->grammar, &typed, &wanted);
}

// A deck term's other forms are listed.
static bool is_right_word(const Subject *subject, const char *typed, const char *wanted) {
    return text_equal(typed, wanted) || numerals_equal(subject->grammar, typed, wanted) ||
           (!subject->entry.in_deck && is_right_form(subject, typed, wanted));
}

static int skip_articles(const Grammar *grammar, const Phrase *phrase, int index) {
    while (index < phrase->count - 1 && set_has(grammar->articles, phrase->words[index].key)) {
        index++;
    }
    return index;
}

// "Walk the dogs" for walking a dog.
static bool has_right_words(const Subject *subject, const Phrase *typed) {
    const Phrase *wanted = &subject->phrase;
    int i = 0;
    int j = 0;
    for (; i < typed->count && j < wanted->count; i++, j++) {
        i = skip_articles(subject->grammar, typed, i);
        j = skip_articles(subject->grammar, wanted, j);
        if (!is_right_word(subject, typed->words[i].key, wanted->words[j].key)) {
            return false;
        }
    }
    return i == typed->count && j == wanted->count;
}

// Keys can't tell Buße from Busse. The deck is spelled by the book, so its entry can.
static bool has_letters_of_another_word(const Subject *subject, const char *text) {
    const char *letters = NULL;
    json_t *unused = NULL;
    json_object_foreach(subject->grammar->telling_letters, letters, unused) {
        if (subject->entry.in_deck && strstr(text, letters)) {
            Key sign = key_start(letters, strlen(letters) - 1);
            return !strstr(subject->phrase.words[0].start, sign.text) &&
                   !strstr(subject->entry.answers, sign.text);
        }
    }
    return false;
}

static bool is_right(const Subject *subject, const Guess *guess) {
    Key bare = grammar_bare_key(subject->grammar, &subject->phrase);
    bool fits_lemma = strlen(bare.text) < LEMMA_BYTES && strlen(guess->bare.text) < LEMMA_BYTES;
    return matches_a_name(subject, guess, spells) || has_right_words(subject, &guess->phrase) ||
           (fits_lemma && !joins_across_article(subject->grammar, guess, &subject->phrase) &&
            is_right_word(subject, guess->bare.text, bare.text));
}

// One more word is fine with the whole term, as in "big cat". Anything longer, or with commas, is a
// list of guesses, and `close` would tell that the term is among them.
static bool uses_the_terms_words(const Subject *subject, const Guess *guess, const char *text) {
    int own_words = 0;
    int other_words = 0;
    for (int i = 0; i < guess->phrase.count; i++) {
        const Word *word = &guess->phrase.words[i];
        if (!word->follows_apostrophe && !set_has(subject->grammar->function_words, word->key)) {
            Lemma lemma;
            lemma_read(&lemma, subject->grammar, word->key);
            *(subject_has_kin(subject, &lemma) ? &own_words : &other_words) += 1;
        }
    }
    bool may_add_one =
        strstr(guess->whole.text, subject->roots[0].lemma.text) && !strpbrk(text, ",;/");
    return own_words > 0 && other_words <= (may_add_one ? 1 : 0);
}

static bool is_close(const Subject *subject, const Guess *guess, const char *text) {
    const Grammar *grammar = subject->grammar;
    if (subject_has_kin(subject, &guess->lemma) || uses_the_terms_words(subject, guess, text)) {
        return true;
    }
    if (subject->has_unlisted_parts && !set_has(grammar->function_words, guess->bare.text) &&
        may_be_built_on(subject->language, &subject->roots[0].lemma, &guess->lemma)) {
        return true;
    }
    // Another thing of the deck, as a mouse is for house, is no slip of the finger.
    bool is_other_term = deck_entry(subject->language, guess->bare.text).in_deck;
    return matches_a_name(subject, guess, is_other_term ? sounds_like : misspells);
}

// "Not a skyscraper" names the term, and means anything else.
static bool is_negated(const Subject *subject, const Guess *guess) {
    for (int i = 0; i < guess->phrase.count && guess->phrase.count > subject->phrase.count; i++) {
        if (set_has(subject->grammar->negations, guess->phrase.words[i].key)) {
            return true;
        }
    }
    return false;
}

static bool aims_at_whole_term(const Subject *subject, const Guess *guess) {
    const Lemma *whole = &subject->roots[0].lemma;
    return lemmas_are_kin(&guess->lemma, whole) || strstr(guess->whole.text, whole->text) ||
           matches_a_name(subject, guess, misspells);
}

// A phone offers 🍫 for "choc". Several emoji are a list of guesses.
static bool is_its_emoji(const Subject *subject, const char *text) {
    Emoji emoji;
    return next_emoji(subject->grammar, &text, &emoji) && subject_is_shown_by(subject, &emoji) &&
           !next_emoji(subject->grammar, &text, &emoji);
}

static GuessRuling ruling_on(const Subject *subject, const char *text) {
    Guess guess;
    phrase_read(&guess.phrase, &subject->grammar->spellings, text);
    if (guess.phrase.count == 0) {
        return (GuessRuling){GUESS_WRONG, false};
    }
    guess.whole = phrase_key(&guess.phrase);
    guess.bare = grammar_bare_key(subject->grammar, &guess.phrase);
    lemma_read(&guess.lemma, subject->grammar, guess.bare.text);
    if (is_right(subject, &guess)) {
        return (GuessRuling){has_letters_of_another_word(subject, text) ? GUESS_CLOSE : GUESS_RIGHT,
                             true};
    }
    if (is_negated(subject, &guess)) {
        return (GuessRuling){GUESS_WRONG, false};
    }
    if (is_close(subject, &guess, text)) {
        return (GuessRuling){GUESS_CLOSE, aims_at_whole_term(subject, &guess)};
    }
    bool is_emoji = guess.phrase.count == 1 && is_its_emoji(subject, text);
    return (GuessRuling){is_emoji ? GUESS_CLOSE : GUESS_WRONG, is_emoji};
}

GuessRuling judge_guess(const Language *language, const char *term, const char *guess) {
    return judge_guess_with(language, term, NULL, guess);
}

GuessRuling judge_guess_with(const Language *language, const char *term, const char *answers,
                             const char *guess) {
    GuessRuling best = {GUESS_WRONG, false};
    Aliases names = aliases_of(language, term, answers);
    for (size_t i = 0; i < names.count && best.verdict != GUESS_RIGHT; i++) {
        Subject *subject = subject_new(language, &names.items[i]);
        GuessRuling ruling = ruling_on(subject, guess);
        best = ruling.verdict > best.verdict ? ruling : best;
        subject_free(subject);
    }
    free(names.items);
    return best;
}
