#include "words/filter_lists.h"

#include <string.h>

#include "base/assets.h"
#include "base/memory.h"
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

static FilterLists *known_lists;

static Key without_vowels(const char *key) {
    Key result = {""};
    for (size_t size = 0; *key; key++) {
        if (!strchr("aeiouy", *key)) {
            result.text[size++] = *key;
        }
    }
    return result;
}

static void add_rude_word(json_t **lists, const char *key) {
    Key squeezed = key_without_repeats(key);
    const char *known = json_string_value(json_object_get(lists[FILTER_SQUEEZED], squeezed.text));
    if (!known || strlen(key) < strlen(known)) {
        json_object_set_new(lists[FILTER_SQUEEZED], squeezed.text, json_string(key));
    }
    set_add(lists[(unsigned char)*key >= FIRST_EMOJI_BYTE ? FILTER_SIGNS : FILTER_RUDE], key);
    set_add(lists[FILTER_CODE], without_vowels(key).text);
    set_add(lists[FILTER_CODE], without_vowels(squeezed.text).text);
}

static void add_items(json_t **lists, FilterList list, const char *items) {
    for (Key item; next_item(&items, &item);) {
        Key key = key_of(grammar_all_spellings(), item.text);
        if (list == FILTER_SIGNS || list == FILTER_RESPELLING) {
            set_add(lists[list], item.text);
        } else if (list != FILTER_RUDE) {
            set_add(lists[list], key.text);
        } else if (!set_has(lists[FILTER_HARMLESS], key.text)) {
            add_rude_word(lists, key.text);
        }
    }
}

static void add_row(void *context, const char *kind, const char *items) {
    FilterLists *own = context;
    int list = text_index(LIST_NAMES, kind);
    if (list >= 0) {
        add_items(own->lists, (FilterList)list, items);
    } else if (text_equal(kind, "common") || text_equal(kind, "function")) {
        add_items(own->lists, FILTER_EVERYDAY, items);
    }
}

static void read_lists(FilterLists *own) {
    for (FilterList list = 0; list < FILTER_LIST_COUNT; list++) {
        own->lists[list] = json_object();
    }
    grammar_visit(own->code, add_row, own);
    Tsv packaged = tsv_parse(asset_find(&PACKAGED_ASSETS, "rude.tsv")->plain.data);
    for (size_t row = 0; row < packaged.rows; row++) {
        if (text_equal(tsv_cell(&packaged, row, 0), own->code)) {
            add_items(own->lists, FILTER_RUDE, tsv_cell(&packaged, row, 1));
        }
    }
    tsv_free(&packaged);
}

static const FilterLists *lists_of(const char *code) {
    for (const FilterLists *known = known_lists; known; known = known->next) {
        if (text_equal(known->code, code)) {
            return known;
        }
    }
    FilterLists *own = allocate(1, sizeof *own);
    own->code = duplicate_text(code);
    read_lists(own);
    own->next = known_lists;
    known_lists = own;
    return own;
}

static void add_part(Filter *filter, const char *code) {
    const FilterLists *part = lists_of(code);
    for (int i = 0; i < filter->count; i++) {
        if (filter->parts[i] == part) {
            return;
        }
    }
    if (filter->count < MAX_FILTER_LANGUAGES) {
        filter->parts[filter->count++] = part;
    }
}

static Filter filter_for_everywhere(void) {
    Filter filter = {0};
    for (size_t i = 0; i < CONTENT_ASSETS.count; i++) {
        const Asset *file = &CONTENT_ASSETS.files[i];
        if (key_ends_with(file->path, "/manners.tsv") &&
            strstr(file->plain.data, "\nreach\teverywhere")) {
            const char *code = strchr(file->path, '/') + 1;
            add_part(&filter, key_start(code, strcspn(code, "/")).text);
        }
    }
    return filter;
}

Filter filter_for(const Languages *table) {
    static Filter everywhere;
    if (everywhere.count == 0) {
        everywhere = filter_for_everywhere();
    }
    Filter filter = everywhere;
    for (int i = 0; i < table->count; i++) {
        add_part(&filter, language_code(table->items[i]));
    }
    return filter;
}

const json_t *filter_find(const Filter *filter, FilterList list, const char *key) {
    const json_t *value = NULL;
    for (int i = 0; i < filter->count && !value; i++) {
        value = json_object_get(filter->parts[i]->lists[list], key);
    }
    return value;
}

bool filter_has(const Filter *filter, FilterList list, const char *key) {
    return filter_find(filter, list, key) != NULL;
}

const char *filter_next(FilterWalk *walk) {
    walk->place = json_object_iter_next(walk->object, walk->place);
    while (!walk->place && walk->next_part < walk->filter->count) {
        walk->object = walk->filter->parts[walk->next_part++]->lists[walk->list];
        walk->place = json_object_iter(walk->object);
    }
    return json_object_iter_key(walk->place);
}
