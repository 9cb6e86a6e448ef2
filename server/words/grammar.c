#include "words/grammar.h"

#include <string.h>

#include "base/text.h"

bool grammar_knows(const Grammar *grammar, const char *key) {
    return set_has(grammar->simple_words, key) || set_has(grammar->deck_words, key);
}

static const char *after_attached_article(const Grammar *grammar, const char *word) {
    const char *article = grammar->attached_article.text;
    bool has_it = *article && key_starts_with(word, article) &&
                  text_length(word + strlen(article)) >= grammar->shortest_base;
    return has_it ? word + strlen(article) : word;
}

Key grammar_bare_key(const Grammar *grammar, const Phrase *phrase) {
    Key key = {""};
    for (int i = 0; i < phrase->count; i++) {
        const char *word = phrase->words[i].key;
        if (i == phrase->count - 1 || !set_has(grammar->articles, word)) {
            key_append(&key, after_attached_article(grammar, word));
        }
    }
    return key;
}
