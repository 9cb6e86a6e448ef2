#include "words/rude_names.h"

#include "words/rude_words.h"

static bool has_at(const Filter *filter, const Phrase *name, int index, FilterList list) {
    return index >= 0 && index < name->count && filter_has(filter, list, name->words[index].key);
}

bool is_real_name_at(const Filter *filter, const Phrase *name, int index) {
    bool is_listed = has_at(filter, name, index, index == 0 ? FILTER_NAME : FILTER_FAMILY_NAME);
    return is_listed && !has_at(filter, name, index - 1, FILTER_OTHER_HALF) &&
           !has_at(filter, name, index + 1, FILTER_OTHER_HALF);
}

// There is no list of all that can be said of a classmate, so it is praise that is listed.
static bool is_unkind_verb_at(const Filter *filter, const Phrase *name, int index) {
    if (index == 0 || !has_at(filter, name, index, FILTER_SAYS)) {
        return false;
    }
    for (int i = index + 1; i < name->count; i++) {
        if (!has_at(filter, name, i, FILTER_PRAISE)) {
            return true;
        }
    }
    return false;
}

bool is_taunt(const Filter *filter, const Phrase *name) {
    for (int i = 0; i < name->count; i++) {
        if ((is_insult(filter, name->words[i].key) && !is_real_name_at(filter, name, i)) ||
            is_unkind_verb_at(filter, name, i)) {
            return true;
        }
    }
    return false;
}
