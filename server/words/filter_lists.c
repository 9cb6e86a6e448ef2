#include "words/filter_lists.h"

#include <string.h>

#include "base/assets.h"
#include "base/text.h"
#include "base/tsv.h"
#include "words/grammar.h"

enum {
    FIRST_EMOJI_BYTE = 0xF0
};

// Indexed by FilterList.
static const char *const LIST_NAMES[] = {
    "rude",   "start",     "end",         "anywhere", "half",  "other_half", "tail",
    "phrase", "hate_word", "hate_number", "harmless", "cover", "name",       "family_name",
    "insult", "says",      "praise",      "code",     "signs", "respelling", NULL};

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
    set_add(lists[(unsigned char)*key >= FIRST_EMOJI_BYTE ? FILTER_SIGNS : FILTER_RUDE], key);
    set_add(lists[FILTER_CODE], without_vowels(key).text);
    set_add(lists[FILTER_CODE], without_vowels(squeezed.text).text);
}

static void add_items(FilterList list, const char *items) {
    for (Key item; next_item(&items, &item);) {
        Key key = key_of(grammar_all_spellings(), item.text);
        if (list == FILTER_SIGNS || list == FILTER_RESPELLING) {
            set_add(lists[list], item.text);
        } else if (list != FILTER_RUDE) {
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

json_t *filter_list(FilterList wanted) {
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
    return set_has(filter_list(list), key);
}
