#include "base/text.h"
#include "words/judge.h"
#include "words/language.h"

const char *const CLUE_VERDICT_NAMES[] = {"allowed", "doubtful", "forbidden", NULL};

static bool is_listed(const Grammar *grammar, const char *list, const char *key) {
    for (Key item; next_item(&list, &item);) {
        if (text_equal(key_of(&grammar->spellings, item.text).text, key)) {
            return true;
        }
    }
    return false;
}

ClueRuling judge_clue(const Language *language, const char *term, const char *clue) {
    const Grammar *grammar = language_grammar(language);
    Entry entry = language_entry(language, key_of(&grammar->spellings, term).text);
    Phrase typed;
    phrase_read(&typed, &grammar->spellings, clue);
    ClueRuling ruling = {CLUE_ALLOWED, ""};
    for (int i = 0; i < typed.count && ruling.verdict == CLUE_ALLOWED; i++) {
        const Word *word = &typed.words[i];
        if (is_listed(grammar, term, word->key) || is_listed(grammar, entry.parts, word->key) ||
            is_listed(grammar, entry.forms, word->key)) {
            ruling.verdict = CLUE_FORBIDDEN;
            Key text = key_start(word->start, (size_t)(word->end - word->start));
            text_copy(ruling.word, sizeof ruling.word, text.text);
        }
    }
    return ruling;
}

json_t *judge_forbidden_parts(const Language *language, const char *term) {
    Key key = key_of(&language_grammar(language)->spellings, term);
    const char *list = language_entry(language, key.text).parts;
    json_t *parts = json_array();
    for (Key item; next_item(&list, &item);) {
        json_array_append_new(parts, json_string(item.text));
    }
    return parts;
}
