#include "words/languages.h"

#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
#include "words/phrase.h"

Languages languages_of_one(const Language *language) {
    return (Languages){.items = {language}, .count = 1};
}

Languages languages_installed(void) {
    Languages all = {0};
    for (size_t i = 0; i < CONTENT_ASSETS.count; i++) {
        const char *path = CONTENT_ASSETS.files[i].path;
        if (key_ends_with(path, "/terms.tsv")) {
            const char *code = strchr(path, '/') + 1;
            languages_add(&all, language_find(key_start(code, strcspn(code, "/")).text));
        }
    }
    return all;
}

bool languages_add(Languages *languages, const Language *language) {
    for (int i = 0; i < languages->count; i++) {
        if (languages->items[i] == language) {
            return false;
        }
    }
    if (!language || (size_t)languages->count == COUNT_OF(languages->items)) {
        return false;
    }
    languages->items[languages->count++] = language;
    return true;
}

bool languages_share(const Languages *languages, const Concept *concept) {
    for (int i = 0; i < languages->count; i++) {
        if (!deck_term_for(languages->items[i], concept)) {
            return false;
        }
    }
    return true;
}
