#include "words/grammar.h"

bool grammar_knows(const Grammar *grammar, const char *key) {
    return set_has(grammar->simple_words, key) || set_has(grammar->deck_words, key);
}

Key grammar_bare_key(const Grammar *grammar, const Phrase *phrase) {
    Key key = {""};
    for (int i = 0; i < phrase->count; i++) {
        const char *word = phrase->words[i].key;
        if (i == phrase->count - 1 || !set_has(grammar->articles, word)) {
            key_append(&key, word);
        }
    }
    return key;
}
