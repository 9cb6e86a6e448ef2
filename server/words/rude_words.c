#include "words/rude_words.h"

#include <string.h>

#include "words/phrase.h"

enum {
    // Shorter words turn into too many others with a letter more.
    SHORTEST_WITH_FORMS = 4,
    SHORTEST_OTHER_HALF = 3,
    SHORTEST_LONG_STEM = 6,
};

typedef bool WordTest(const char *key);

// Returns what follows `stem` at the start of `text`, which may repeat its letters, or NULL.
static const char *after_stem(const char *text, const char *stem) {
    for (; *stem; stem++) {
        if (*text++ != *stem) {
            return NULL;
        }
        while (stem[0] != stem[1] && *text == *stem) {
            text++;
        }
    }
    return text;
}

// A short word with its vowel doubled is another word, as "Jaap" is.
static bool is_drawn_out(const char *key) {
    const json_t *squeezed =
        json_object_get(filter_list(FILTER_SQUEEZED), key_without_repeats(key).text);
    const char *word = json_string_value(squeezed);
    bool has_long_vowel =
        strlen(key) == SHORTEST_WITH_FORMS && key[1] == key[2] && strchr("aeiou", key[1]);
    return word && after_stem(key, word) && !has_long_vowel;
}

static bool is_listed(const char *key) {
    return !filter_list_has(FILTER_HARMLESS, key) &&
           (filter_list_has(FILTER_RUDE, key) || is_drawn_out(key));
}

bool is_rude_word(const char *key) {
    size_t size = strlen(key);
    bool may_be_plural = size > SHORTEST_WITH_FORMS && key[size - 1] == 's' &&
                         key[size - 2] != 's' && !filter_list_has(FILTER_HARMLESS, key);
    return is_listed(key) || (may_be_plural && is_listed(key_start(key, size - 1).text));
}

// Blanks the harmless words that have a stem in them, as Sporn does.
static Key uncovered(const char *key) {
    Key rest = key_start(key, KEY_BYTES);
    const char *cover = NULL;
    json_t *unused = NULL;
    json_object_foreach(filter_list(FILTER_COVER), cover, unused) {
        for (char *at = strstr(rest.text, cover); at; at = strstr(at, cover)) {
            memset(at, '-', strlen(cover));
        }
    }
    return rest;
}

// Whether it is a word that passes the test, with an ending.
static bool is_with_ending(const char *key, WordTest *test) {
    size_t size = strlen(key);
    for (size_t cut = SHORTEST_WITH_FORMS; cut < size; cut++) {
        if (filter_list_has(FILTER_TAIL, key + cut) && test(key_start(key, cut).text)) {
            return true;
        }
    }
    return false;
}

static bool is_plain_half(const char *key) {
    return filter_list_has(FILTER_EVERYDAY, key) || filter_list_has(FILTER_OTHER_HALF, key) ||
           filter_list_has(FILTER_HALF, key) || filter_list_has(FILTER_INSULT, key);
}

static bool is_other_half(const char *text, size_t size) {
    Key half = key_start(text, size);
    return size >= SHORTEST_OTHER_HALF &&
           (is_plain_half(half.text) || is_with_ending(half.text, is_plain_half));
}

static bool stands_rightly(FilterList list, const char *key, const char *start, const char *end) {
    switch (list) {
    case FILTER_START:
        return start == key;
    case FILTER_END:
        return !*end;
    case FILTER_HALF:
        return start == key ? is_other_half(end, strlen(end))
                            : !*end && is_other_half(key, (size_t)(start - key));
    default:
        return true;
    }
}

static bool has_stem(const char *key, FilterList list) {
    const char *stem = NULL;
    json_t *unused = NULL;
    json_object_foreach(filter_list(list), stem, unused) {
        for (const char *at = strchr(key, *stem); at; at = strchr(at + 1, *stem)) {
            const char *end = after_stem(at, stem);
            if (end && stands_rightly(list, key, at, end)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_built_on_rude_word(const char *key) {
    Key rest = uncovered(key);
    return has_stem(rest.text, FILTER_START) || has_stem(rest.text, FILTER_END) ||
           has_stem(rest.text, FILTER_ANYWHERE) || has_stem(rest.text, FILTER_HALF);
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
static bool sounds_rude(const char *key) {
    const char *sound = NULL;
    json_t *unused = NULL;
    json_object_foreach(filter_list(FILTER_RESPELLING), sound, unused) {
        Key other = strchr(key, *sound) ? respelt(key, sound) : (Key){""};
        bool differs = other.text[0] && strcmp(other.text, key) != 0;
        if (differs && (is_rude_word(other.text) || starts_with_long_rude_stem(other.text))) {
            return true;
        }
    }
    return false;
}

bool is_form_of_rude_word(const char *key) {
    if (is_rude_word(key) || is_built_on_rude_word(key)) {
        return true;
    }
    Key rest = uncovered(key);
    return !filter_list_has(FILTER_EVERYDAY, key) &&
           (is_with_ending(rest.text, is_listed) || sounds_rude(rest.text));
}

static bool is_listed_insult(const char *key) {
    return filter_list_has(FILTER_INSULT, key);
}

bool is_insult(const char *key) {
    size_t size = strlen(key);
    for (size_t cut = SHORTEST_OTHER_HALF; cut + SHORTEST_OTHER_HALF <= size; cut++) {
        Key start = key_start(key, cut);
        if ((is_listed_insult(start.text) && is_plain_half(key + cut)) ||
            (is_plain_half(start.text) && is_listed_insult(key + cut))) {
            return !filter_list_has(FILTER_HARMLESS, key);
        }
    }
    return !filter_list_has(FILTER_HARMLESS, key) &&
           (is_listed_insult(key) || is_listed_insult(key_without_repeats(key).text) ||
            is_with_ending(key, is_listed_insult));
}

bool starts_with_long_rude_stem(const char *key) {
    for (size_t size = strlen(key); size >= SHORTEST_LONG_STEM; size--) {
        if (json_object_getn(filter_list(FILTER_ANYWHERE), key, size)) {
            return true;
        }
    }
    return false;
}

static bool fits(const char *pattern, const char *word) {
    while (*word && (*pattern == '*' || *pattern == *word)) {
        pattern++;
        word++;
    }
    return !*pattern && !*word;
}

bool fits_rude_word(const char *pattern) {
    const char *word = NULL;
    json_t *unused = NULL;
    json_object_foreach(filter_list(FILTER_RUDE), word, unused) {
        if (fits(pattern, word)) {
            return true;
        }
    }
    return false;
}
