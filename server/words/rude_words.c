#include "words/rude_words.h"

#include <string.h>

#include "base/assets.h"
#include "base/text.h"
#include "base/tsv.h"
#include "words/grammar.h"

enum {
    SHORTEST_WITH_PLURAL = 4,
    SHORTEST_OTHER_HALF = 3,
    SHORTEST_LONG_STEM = 6,
    FIRST_EMOJI_BYTE = 0xF0,
};

// Indexed by FilterList.
static const char *const LIST_NAMES[] = {"rude", "start",  "end",        "anywhere",
                                         "half", "phrase", "harmless",   "cover",
                                         "name", "code",   "other_half", NULL};

static json_t *lists[FILTER_LIST_COUNT];

static Key without_vowels(const char *key) {
    Key result = {""};
    for (size_t size = 0; *key; key++) {
        if (!strchr("aeiouy", *key)) {
            result.text[size++] = *key;
        }
    }
    return result;
}

static void add_rude_word(const char *key) {
    Key squeezed = key_without_repeats(key);
    const char *known = json_string_value(json_object_get(lists[FILTER_SQUEEZED], squeezed.text));
    if (!known || strlen(key) < strlen(known)) {
        json_object_set_new(lists[FILTER_SQUEEZED], squeezed.text, json_string(key));
    }
    set_add(lists[(unsigned char)*key >= FIRST_EMOJI_BYTE ? FILTER_EMOJI : FILTER_RUDE], key);
    set_add(lists[FILTER_CODE], without_vowels(key).text);
    set_add(lists[FILTER_CODE], without_vowels(squeezed.text).text);
}

static void add_items(FilterList list, const char *items) {
    for (Key item; next_item(&items, &item);) {
        Key key = key_of(grammar_all_spellings(), item.text);
        if (list != FILTER_RUDE) {
            set_add(lists[list], key.text);
        } else if (!set_has(lists[FILTER_HARMLESS], key.text)) {
            add_rude_word(key.text);
        }
    }
}

static void add_row(void *unused, const char *kind, const char *items) {
    (void)unused;
    int list = text_index(LIST_NAMES, kind);
    if (list >= 0) {
        add_items((FilterList)list, items);
    } else if (text_equal(kind, "common") || text_equal(kind, "function")) {
        add_items(FILTER_EVERYDAY, items);
    }
}

static json_t *list_of(FilterList wanted) {
    if (!lists[wanted]) {
        for (FilterList list = 0; list < FILTER_LIST_COUNT; list++) {
            lists[list] = json_object();
        }
        grammar_visit_all("/manners.tsv", add_row, NULL);
        grammar_visit_all("/grammar.tsv", add_row, NULL);
        grammar_visit_all("/vocabulary.tsv", add_row, NULL);
        Tsv packaged = tsv_parse(asset_find(&PACKAGED_ASSETS, "rude.tsv")->plain.data);
        for (size_t row = 0; row < packaged.rows; row++) {
            add_items(FILTER_RUDE, tsv_cell(&packaged, row, 0));
        }
        tsv_free(&packaged);
    }
    return lists[wanted];
}

bool filter_list_has(FilterList list, const char *key) {
    return set_has(list_of(list), key);
}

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

static bool is_listed(const char *key) {
    const json_t *word = json_object_get(list_of(FILTER_SQUEEZED), key_without_repeats(key).text);
    return !filter_list_has(FILTER_HARMLESS, key) &&
           (filter_list_has(FILTER_RUDE, key) ||
            (word && after_stem(key, json_string_value(word))));
}

bool is_rude_word(const char *key) {
    size_t size = strlen(key);
    bool may_be_plural = size > SHORTEST_WITH_PLURAL && key[size - 1] == 's' &&
                         key[size - 2] != 's' && !filter_list_has(FILTER_HARMLESS, key);
    return is_listed(key) || (may_be_plural && is_listed(key_start(key, size - 1).text));
}

// Blanks the harmless words that have a stem in them, as Sporn does.
static Key uncovered(const char *key) {
    Key rest = key_start(key, KEY_BYTES);
    const char *cover = NULL;
    json_t *unused = NULL;
    json_object_foreach(list_of(FILTER_COVER), cover, unused) {
        for (char *at = strstr(rest.text, cover); at; at = strstr(at, cover)) {
            memset(at, '-', strlen(cover));
        }
    }
    return rest;
}

static bool is_other_half(const char *text, size_t size) {
    return size >= SHORTEST_OTHER_HALF && json_object_getn(list_of(FILTER_EVERYDAY), text, size);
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
    json_object_foreach(list_of(list), stem, unused) {
        for (const char *at = strchr(key, *stem); at; at = strchr(at + 1, *stem)) {
            const char *end = after_stem(at, stem);
            if (end && stands_rightly(list, key, at, end)) {
                return true;
            }
        }
    }
    return false;
}

bool is_built_on_rude_word(const char *key) {
    Key rest = uncovered(key);
    return has_stem(rest.text, FILTER_START) || has_stem(rest.text, FILTER_END) ||
           has_stem(rest.text, FILTER_ANYWHERE) || has_stem(rest.text, FILTER_HALF);
}

bool starts_with_long_rude_stem(const char *key) {
    for (size_t size = strlen(key); size >= SHORTEST_LONG_STEM; size--) {
        if (json_object_getn(list_of(FILTER_ANYWHERE), key, size)) {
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
    json_object_foreach(list_of(FILTER_RUDE), word, unused) {
        if (fits(pattern, word)) {
            return true;
        }
    }
    return false;
}

bool has_rude_emoji(const char *text) {
    const char *emoji = NULL;
    json_t *unused = NULL;
    json_object_foreach(list_of(FILTER_EMOJI), emoji, unused) {
        if (strstr(text, emoji)) {
            return true;
        }
    }
    return false;
}
