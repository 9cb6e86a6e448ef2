#include "base/text.h"
#include "words/judge.h"
#include "words/language.h"

const char *const GUESS_VERDICT_NAMES[] = {"wrong", "close", "right", NULL};

static bool is_listed(const Grammar *grammar, const char *list, const Phrase *guess) {
    for (Key item; next_item(&list, &item);) {
        Phrase listed;
        phrase_read(&listed, &grammar->spellings, item.text);
        if (text_equal(phrase_key(&listed).text, grammar_bare_key(grammar, guess).text)) {
            return true;
        }
    }
    return false;
}

GuessVerdict judge_guess(const Language *language, const char *term, const char *guess) {
    const Grammar *grammar = language_grammar(language);
    Phrase wanted;
    Phrase typed;
    phrase_read(&wanted, &grammar->spellings, term);
    phrase_read(&typed, &grammar->spellings, guess);
    Entry entry = language_entry_of(language, &wanted);
    if (text_equal(phrase_key(&wanted).text, phrase_key(&typed).text) ||
        is_listed(grammar, term, &typed) || is_listed(grammar, entry.answers, &typed)) {
        return GUESS_RIGHT;
    }
    return is_listed(grammar, entry.parts, &typed) ? GUESS_CLOSE : GUESS_WRONG;
}
