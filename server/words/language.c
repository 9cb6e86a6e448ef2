#include "words/language.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"

static Language *known_languages;

const Language *language_find(const char *code) {
    for (const Language *language = known_languages; language; language = language->next) {
        if (text_equal(language->code, code)) {
            return language;
        }
    }
    if (!code || !asset_find(&CONTENT_ASSETS, "languages/%s/terms.tsv", code)) {
        return NULL;
    }
    Language *language = allocate(1, sizeof *language);
    language->code = duplicate_text(code);
    grammar_load(&language->grammar, code);
    language->deck = deck_load(code, &language->grammar);
    language->next = known_languages;
    known_languages = language;
    return language;
}

const char *language_code(const Language *language) {
    return language->code;
}

const Grammar *language_grammar(const Language *language) {
    return &language->grammar;
}
