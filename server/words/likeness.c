#include "words/likeness.h"

#include <string.h>

#include "base/text.h"

enum {
    SHORTEST_WITH_ONE_SLIP = 4,
    SHORTEST_WITH_SOUND_AND_SLIP = 5,
    SHORTEST_WITH_TWO_SLIPS = 8,
    SHORTEST_WITH_SOUND_AND_TWO_SLIPS = 9,
    SHORTEST_WITH_THREE_SLIPS = 15,
    // A shorter outline fits too many words by itself, as "kt" does cat, kite and cadet.
    SHORTEST_TELLING_OUTLINE = 4,
    SHORTEST_OUTLINE_WITH_SLIP = 6,
};

typedef struct {
    // With its vowels.
    Key spoken;
    // The phonetic code.
    Key outline;
} Sound;

static Sound sound_of(const Grammar *grammar, const char *key, Choice choice) {
    Sound sound;
    sound.spoken = key_without_repeats(rules_apply(&grammar->sounds, key, choice).text);
    sound.outline = rules_apply(&grammar->outlines, sound.spoken.text, choice);
    return sound;
}

bool is_within_slips(const char *left, const char *right, int slips) {
    while (*left && keys_start_alike(left, right)) {
        left = key_after_letter(left);
        right = key_after_letter(right);
    }
    if (!*left || !*right) {
        return text_length(left) + text_length(right) <= (size_t)slips;
    }
    if (slips == 0) {
        return false;
    }
    const char *left_rest = key_after_letter(left);
    const char *right_rest = key_after_letter(right);
    bool swaps_two = keys_start_alike(left, right_rest) && keys_start_alike(left_rest, right);
    return is_within_slips(left_rest, right_rest, slips - 1) ||
           is_within_slips(left_rest, right, slips - 1) ||
           is_within_slips(left, right_rest, slips - 1) ||
           (swaps_two &&
            is_within_slips(key_after_letter(left_rest), key_after_letter(right_rest), slips - 1));
}

typedef bool SoundMatch(const Sound *typed, const Sound *wanted, size_t wanted_size);

static bool is_same_sound(const Sound *typed, const Sound *wanted, size_t wanted_size) {
    (void)wanted_size;
    return text_equal(typed->spoken.text, wanted->spoken.text);
}

static bool is_near_sound(const Sound *typed, const Sound *wanted, size_t wanted_size) {
    int slips = (wanted_size >= SHORTEST_WITH_SOUND_AND_SLIP) +
                (wanted_size >= SHORTEST_WITH_SOUND_AND_TWO_SLIPS);
    bool starts_alike = keys_start_alike(typed->outline.text, wanted->outline.text);
    size_t outline_size = text_length(wanted->outline.text);
    if (is_within_slips(typed->outline.text, wanted->outline.text,
                        starts_alike && outline_size >= SHORTEST_OUTLINE_WITH_SLIP)) {
        slips += outline_size >= SHORTEST_TELLING_OUTLINE ? 2 : 1;
    }
    return is_within_slips(typed->spoken.text, wanted->spoken.text, starts_alike ? slips : 0);
}

// Tries each reading of the one against each of the other.
static bool sounds_match(const Grammar *grammar, const char *typed, const char *wanted,
                         SoundMatch *matches) {
    size_t typed_size = text_length(typed);
    size_t wanted_size = text_length(wanted);
    if (typed_size > 2 * wanted_size + 1 || wanted_size > 2 * typed_size + 1) {
        return false;
    }
    Sound first = sound_of(grammar, wanted, CHOICE_FIRST);
    Sound second = sound_of(grammar, wanted, CHOICE_SECOND);
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++) {
        Sound sound = sound_of(grammar, typed, choice);
        if (matches(&sound, &first, wanted_size) || matches(&sound, &second, wanted_size)) {
            return true;
        }
    }
    return false;
}

bool sounds_alike(const Grammar *grammar, const char *left, const char *right) {
    return sounds_match(grammar, left, right, is_same_sound);
}

static bool has_same_letters(const char *left, const char *right) {
    return !left[strspn(left, right)] && !right[strspn(right, left)];
}

static int allowed_slips(const char *typed, const char *wanted) {
    size_t size = text_length(wanted);
    int slips = (size >= SHORTEST_WITH_ONE_SLIP) + (size >= SHORTEST_WITH_TWO_SLIPS) +
                (size >= SHORTEST_WITH_THREE_SLIPS);
    // One wrong letter soon makes another word, but muddled ones hardly do: olw, tounge.
    bool is_muddled = keys_start_alike(typed, wanted) && text_length(typed) >= size &&
                      has_same_letters(typed, wanted);
    return slips + is_muddled;
}

bool is_misspelling(const Grammar *grammar, const char *typed, const char *wanted) {
    // A word that the judge knows was spelled as it was meant, unless it sounds just the same.
    SoundMatch *matches = grammar_knows(grammar, typed) ? is_same_sound : is_near_sound;
    return is_within_slips(typed, wanted, allowed_slips(typed, wanted)) ||
           sounds_match(grammar, typed, wanted, matches);
}
