#include "words/likeness.h"

#include <string.h>

#include "base/text.h"

enum {
    SHORTEST_WITH_ONE_SLIP = 4,
    SHORTEST_WITH_SOUND_AND_SLIP = 6,
    SHORTEST_WITH_TWO_SLIPS = 8,
    SHORTEST_WITH_SOUND_AND_TWO_SLIPS = 10,
    SHORTEST_WITH_THREE_SLIPS = 15,
};

// Writes the sound at the start of `text`, and returns how many bytes spell it.
static size_t read_sound(const Grammar *grammar, const char *text, char sound[static 4]) {
    for (size_t size = strnlen(text, 3); size > 0; size--) {
        const char *other = json_string_value(json_object_getn(grammar->sounds, text, size));
        if (other) {
            text_copy(sound, 4, other);
            return size;
        }
    }
    sound[0] = text[0];
    sound[1] = '\0';
    return 1;
}

// A doubled sound counts once.
static Key sound_of(const Grammar *grammar, const char *text) {
    Key key = {""};
    while (*text) {
        char sound[4];
        text += read_sound(grammar, text, sound);
        if (!key_ends_with(key.text, sound)) {
            key_append(&key, sound);
        }
    }
    return key;
}

bool sounds_alike(const Grammar *grammar, const char *left, const char *right) {
    return text_equal(sound_of(grammar, left).text, sound_of(grammar, right).text);
}

static bool swaps_first_two(const char *left, const char *right) {
    return left[0] && right[0] && left[0] == right[1] && left[1] == right[0];
}

// A slip is a letter too many, too few or wrong, or two letters swapped.
static bool is_within(const char *left, const char *right, int slips) {
    while (*left && *left == *right) {
        left++;
        right++;
    }
    if (slips == 0 || !*left || !*right) {
        return strlen(left) + strlen(right) <= (size_t)slips;
    }
    return is_within(left + 1, right + 1, slips - 1) || is_within(left + 1, right, slips - 1) ||
           is_within(left, right + 1, slips - 1) ||
           (swaps_first_two(left, right) && is_within(left + 2, right + 2, slips - 1));
}

bool is_misspelling(const Grammar *grammar, const char *typed, const char *wanted) {
    size_t size = strlen(wanted);
    int slips = (size >= SHORTEST_WITH_ONE_SLIP) + (size >= SHORTEST_WITH_TWO_SLIPS) +
                (size >= SHORTEST_WITH_THREE_SLIPS);
    // In a short word one wrong letter makes another word, but a swap or an extra one hardly does.
    bool keeps_all_letters = strlen(typed) >= size && strspn(wanted, typed) == size;
    if (is_within(typed, wanted,
                  slips == 0 && keeps_all_letters && *typed == *wanted ? 1 : slips)) {
        return true;
    }
    return is_within(sound_of(grammar, typed).text, sound_of(grammar, wanted).text,
                     (size >= SHORTEST_WITH_SOUND_AND_SLIP) +
                         (size >= SHORTEST_WITH_SOUND_AND_TWO_SLIPS));
}
