#include "words/rude_words.h"

#include <string.h>

#include "base/text.h"
#include "words/phrase.h"

enum {
    // Shorter words turn into too many others with a letter more.
    SHORTEST_WITH_FORMS = 4,
    SHORTEST_OTHER_HALF = 3,
    SHORTEST_LONG_STEM = 6,
};

typedef bool WordTest(const Filter *filter, const char *key);

// Returns what follows `stem` at the start of `text`, which may repeat its letters, or NULL.
static const char *after_stem(const char *text, const char *stem) {
    for (; *stem; stem = key_after_letter(stem)) {
        if (!keys_start_alike(stem, text)) {
            return NULL;
        }
        bool is_doubled = keys_start_alike(stem, key_after_letter(stem));
        do {
            text = key_after_letter(text);
        } while (!is_doubled && keys_start_alike(stem, text));
    }
    return text;
}

// A short word with its vowel doubled is another word, as "Jaap" is.
static bool is_drawn_out(const Filter *filter, const char *key) {
    const json_t *squeezed = filter_find(filter, FILTER_SQUEEZED, key_without_repeats(key).text);
    const char *word = json_string_value(squeezed);
    bool has_long_vowel =
        strlen(key) == SHORTEST_WITH_FORMS && key[1] == key[2] && strchr("aeiou", key[1]);
    return word && after_stem(key, word) && !has_long_vowel;
}

static bool is_listed(const Filter *filter, const char *key) {
    return !filter_has(filter, FILTER_HARMLESS, key) &&
           (filter_has(filter, FILTER_RUDE, key) || is_drawn_out(filter, key));
}

bool is_rude_word(const Filter *filter, const char *key) {
    size_t size = strlen(key);
    bool may_be_plural = size > SHORTEST_WITH_FORMS && key[size - 1] == 's' &&
                         key[size - 2] != 's' && !filter_has(filter, FILTER_HARMLESS, key);
    return is_listed(filter, key) ||
           (may_be_plural && is_listed(filter, key_start(key, size - 1).text));
}

// Blanks the harmless words that have a stem in them, as Sporn does.
static Key uncovered(const Filter *filter, const char *key) {
    Key rest = key_start(key, KEY_BYTES);
    FilterWalk walk = {.filter = filter, .list = FILTER_COVER};
    for (const char *cover = filter_next(&walk); cover; cover = filter_next(&walk)) {
        for (char *at = strstr(rest.text, cover); at; at = strstr(at, cover)) {
            memset(at, '-', strlen(cover));
        }
    }
    return rest;
}

// Whether it is a word that passes the test, with an ending.
static bool is_with_ending(const Filter *filter, const char *key, WordTest *test) {
    size_t size = strlen(key);
    for (size_t cut = SHORTEST_WITH_FORMS; cut < size; cut++) {
        if (filter_has(filter, FILTER_TAIL, key + cut) && test(filter, key_start(key, cut).text)) {
            return true;
        }
    }
    return false;
}

static bool is_plain_half(const Filter *filter, const char *key) {
    return filter_has(filter, FILTER_EVERYDAY, key) || filter_has(filter, FILTER_OTHER_HALF, key) ||
           filter_has(filter, FILTER_HALF, key) || filter_has(filter, FILTER_INSULT, key);
}

static bool is_other_half(const Filter *filter, const char *text, size_t size) {
    Key half = key_start(text, size);
    return size >= SHORTEST_OTHER_HALF &&
           (is_plain_half(filter, half.text) || is_with_ending(filter, half.text, is_plain_half));
}

static bool stands_rightly(const Filter *filter, FilterList list, const char *key,
                           const char *start, const char *end) {
    switch (list) {
    case FILTER_START:
        return start == key;
    case FILTER_END:
        return !*end;
    case FILTER_HALF:
        return start == key ? is_other_half(filter, end, strlen(end))
                            : !*end && is_other_half(filter, key, (size_t)(start - key));
    default:
        return true;
    }
}

static bool has_stem(const Filter *filter, const char *key, FilterList list) {
    FilterWalk walk = {.filter = filter, .list = list};
    for (const char *stem = filter_next(&walk); stem; stem = filter_next(&walk)) {
        for (const char *at = strchr(key, *stem); at; at = strchr(at + 1, *stem)) {
            const char *end = after_stem(at, stem);
            if (end && stands_rightly(filter, list, key, at, end)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_built_on_rude_word(const Filter *filter, const char *key) {
    Key rest = uncovered(filter, key);
    return has_stem(filter, rest.text, FILTER_START) || has_stem(filter, rest.text, FILTER_END) ||
           has_stem(filter, rest.text, FILTER_ANYWHERE) || has_stem(filter, rest.text, FILTER_HALF);
}

// `sound` is such as "z>s", and is applied wherever it fits.
static Key respelt(const char *key, const char *sound) {
    size_t size = strcspn(sound, ">");
    Key result = {""};
    while (*key) {
        bool fits = size > 0 && sound[size] && strncmp(key, sound, size) == 0;
        key_append(&result, fits ? sound + size + 1 : (char[]){*key, '\0'});
        key += fits ? size : 1;
    }
    return result;
}

// Short stems don't count here, or "kunterbunt" would.
static bool sounds_rude(const Filter *filter, const char *key) {
    FilterWalk walk = {.filter = filter, .list = FILTER_RESPELLING};
    for (const char *sound = filter_next(&walk); sound; sound = filter_next(&walk)) {
        Key other = strchr(key, *sound) ? respelt(key, sound) : (Key){""};
        bool differs = other.text[0] && strcmp(other.text, key) != 0;
        if (differs &&
            (is_rude_word(filter, other.text) || starts_with_long_rude_stem(filter, other.text))) {
            return true;
        }
    }
    return false;
}

bool is_form_of_rude_word(const Filter *filter, const char *key) {
    if (is_rude_word(filter, key) || is_built_on_rude_word(filter, key)) {
        return true;
    }
    Key rest = uncovered(filter, key);
    return !filter_has(filter, FILTER_EVERYDAY, key) &&
           (is_with_ending(filter, rest.text, is_listed) || sounds_rude(filter, rest.text));
}

static bool is_listed_insult(const Filter *filter, const char *key) {
    return filter_has(filter, FILTER_INSULT, key);
}

bool is_insult(const Filter *filter, const char *key) {
    size_t size = strlen(key);
    for (size_t cut = SHORTEST_OTHER_HALF; cut + SHORTEST_OTHER_HALF <= size; cut++) {
        Key start = key_start(key, cut);
        if ((is_listed_insult(filter, start.text) && is_plain_half(filter, key + cut)) ||
            (is_plain_half(filter, start.text) && is_listed_insult(filter, key + cut))) {
            return !filter_has(filter, FILTER_HARMLESS, key);
        }
    }
    return !filter_has(filter, FILTER_HARMLESS, key) &&
           (is_listed_insult(filter, key) ||
            is_listed_insult(filter, key_without_repeats(key).text) ||
            is_with_ending(filter, key, is_listed_insult));
}

bool starts_with_long_rude_stem(const Filter *filter, const char *key) {
    FilterWalk walk = {.filter = filter, .list = FILTER_ANYWHERE};
    for (const char *stem = filter_next(&walk); stem; stem = filter_next(&walk)) {
        if (*stem == *key && key_starts_with(key, stem) &&
            text_length(stem) >= SHORTEST_LONG_STEM) {
            return true;
        }
    }
    return false;
}

static bool fits(const char *pattern, const char *word) {
    while (*word && (*pattern == '*' || keys_start_alike(pattern, word))) {
        pattern = key_after_letter(pattern);
        word = key_after_letter(word);
    }
    return !*pattern && !*word;
}

bool fits_rude_word(const Filter *filter, const char *pattern) {
    FilterWalk walk = {.filter = filter, .list = FILTER_RUDE};
    for (const char *word = filter_next(&walk); word; word = filter_next(&walk)) {
        if (fits(pattern, word)) {
            return true;
        }
    }
    return false;
}
