#include "words/table_judge.h"

#include <string.h>

#include "base/text.h"
#include "words/language.h"

typedef struct {
    char text[TEXT_BYTES(MAX_CLUE_LENGTH)];
} Clue;

typedef bool WordTest(const Grammar *grammar, const char *key);

// A list's other answers are in the room's language. The text is NULL if the language has none.
static Term term_in(const Languages *table, int index, Term term, const Concept *concept) {
    return index == 0 ? term : (Term){.text = deck_term_for(table->items[index], concept)};
}

static const Concept *concept_of(const Languages *table, Term term) {
    return table->count > 1 ? deck_concept_of(table->items[0], term.text) : NULL;
}

GuessRuling table_judge_guess(const Languages *table, Term term, const char *guess) {
    const Concept *concept = concept_of(table, term);
    GuessRuling best = {GUESS_WRONG, false};
    for (int i = 0; i < table->count && best.verdict != GUESS_RIGHT; i++) {
        Term name = term_in(table, i, term, concept);
        if (name.text) {
            GuessRuling ruling = judge_guess_with(table->items[i], name.text, name.answers, guess);
            best = ruling.verdict > best.verdict ? ruling : best;
        }
    }
    return best;
}

static bool is_function_word(const Grammar *grammar, const char *key) {
    return set_has(grammar->function_words, key);
}

// Lone letters stay, since they may spell the term.
static Clue without_words(const Language *language, const char *text, WordTest *test) {
    Clue clue;
    text_copy(clue.text, sizeof clue.text, text);
    const Grammar *grammar = language_grammar(language);
    Phrase phrase;
    phrase_read(&phrase, &grammar->spellings, clue.text);
    for (const Word *word = phrase.words; word < phrase.words + phrase.count; word++) {
        if (word->typed_letters > 1 && test(grammar, word->key)) {
            memset(clue.text + (word->start - clue.text), ' ', (size_t)(word->end - word->start));
        }
    }
    return clue;
}

// In an English clue "the" is never the French for tea, and "see" may not be the German for lake.
static ClueRuling judge_foreign_clue(const Language *language, const Language *own, Term name,
                                     const char *clue) {
    ClueRuling ruling = judge_clue_with(language, name.text, name.answers,
                                        without_words(own, clue, is_function_word).text);
    if (ruling.verdict != CLUE_FORBIDDEN) {
        return ruling;
    }
    ClueRuling rest = judge_clue_with(language, name.text, name.answers,
                                      without_words(own, clue, grammar_knows).text);
    ruling.verdict = CLUE_DOUBTFUL;
    return rest.verdict == CLUE_FORBIDDEN ? rest : ruling;
}

ClueRuling table_judge_clue(const Languages *table, const Language *own, Term term,
                            const char *clue) {
    const Concept *concept = concept_of(table, term);
    // A describer whose language lacks the term reads it in the room's.
    const Language *read = deck_term_for(own, concept) ? own : table->items[0];
    ClueRuling worst = {.verdict = CLUE_ALLOWED};
    for (int i = 0; i < table->count && worst.verdict != CLUE_FORBIDDEN; i++) {
        const Language *language = table->items[i];
        Term name = term_in(table, i, term, concept);
        if (name.text) {
            ClueRuling ruling = language == read
                                    ? judge_clue_with(language, name.text, name.answers, clue)
                                    : judge_foreign_clue(language, own, name, clue);
            worst = ruling.verdict > worst.verdict ? ruling : worst;
        }
    }
    return worst;
}
