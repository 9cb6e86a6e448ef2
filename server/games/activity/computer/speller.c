#include "games/activity/computer/speller.h"

#include <string.h>

#include "base/memory.h"
#include "words/likeness.h"

enum {
    SHORTEST_BY_SOUND = 3,
    SHORTEST_WITH_SLIP = 4,
};

struct KnownWord {
    const char *key;
    char *sounds[CHOICE_COUNT];
};

typedef enum {
    UNLIKE,
    NEAR_SOUND,
    ONE_SLIP,
    SAME_SOUND,
} Closeness;

static Key sound_of(const Speller *speller, const char *key, Choice choice) {
    Key muddled = rules_apply(&speller->muddles, key, choice);
    return key_without_repeats(rules_apply(&speller->grammar->sounds, muddled.text, choice).text);
}

void speller_add(Speller *speller, const char *key) {
    KnownWord word = {.key = key};
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        word.sounds[choice] = duplicate_text(sound_of(speller, key, choice).text);
    }
    speller->words = grow_array(speller->words, speller->count, sizeof word);
    speller->words[speller->count++] = word;
}

static bool sounds_within(const Key *sounds, const KnownWord *word, int slips) {
    for (int i = 0; i < CHOICE_COUNT * CHOICE_COUNT; i++) {
        const char *typed = sounds[i / CHOICE_COUNT].text;
        const char *known = word->sounds[i % CHOICE_COUNT];
        if (*typed == *known && is_within_slips(typed, known, slips)) {
            return true;
        }
    }
    return false;
}

static Closeness closeness_of(const char *key, size_t size, const Key *sounds,
                              const KnownWord *word) {
    if (size >= SHORTEST_BY_SOUND && sounds_within(sounds, word, 0)) {
        return SAME_SOUND;
    }
    if (size >= SHORTEST_WITH_SLIP && *key == *word->key && is_within_slips(key, word->key, 1)) {
        return ONE_SLIP;
    }
    bool is_near = strlen(sounds[0].text) >= SHORTEST_WITH_SLIP && sounds_within(sounds, word, 1);
    return is_near ? NEAR_SOUND : UNLIKE;
}

Respellings speller_find(const Speller *speller, const char *key) {
    Key sounds[] = {sound_of(speller, key, CHOICE_FIRST), sound_of(speller, key, CHOICE_SECOND)};
    size_t size = strlen(key);
    Respellings found = {0};
    Closeness best = NEAR_SOUND;
    for (size_t i = 0; i < speller->count; i++) {
        Closeness closeness = closeness_of(key, size, sounds, &speller->words[i]);
        if (closeness > best) {
            best = closeness;
            found = (Respellings){.sound_alike = best == SAME_SOUND};
        }
        if (closeness == best && found.count < MAX_RESPELLINGS) {
            found.keys[found.count++] = speller->words[i].key;
        }
    }
    return found;
}
