#include "words/languages.h"

#include "base/memory.h"

Languages languages_of_one(const Language *language) {
    return (Languages){.items = {language}, .count = 1};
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
