#include "words/concepts.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/tsv.h"
#include "words/key_set.h"

const char *const MODE_NAMES[] = {"draw", "describe", "act", NULL};

const char *const TOPIC_NAMES[] = {
    "animals", "food",  "home", "school", "body", "clothes", "nature",
    "travel",  "sport", "play", "music",  "jobs", "fantasy", NULL,
};
static_assert(sizeof TOPIC_NAMES / sizeof *TOPIC_NAMES == TOPIC_COUNT + 1, "a name for each topic");

enum {
    COLUMN_KEY,
    COLUMN_LANGUAGES,
    COLUMN_MODE,
    COLUMN_POINTS,
    COLUMN_PICTURE,
    COLUMN_TOPICS,
    COLUMN_DRAWING,
};

static Concept *concepts;
// From a key to its place among them.
static json_t *places;

static unsigned read_topics(const char *list) {
    unsigned topics = 0;
    for (Key item; next_item(&list, &item);) {
        int topic = text_index(TOPIC_NAMES, item.text);
        topics |= topic < 0 ? 0 : 1U << topic;
    }
    return topics;
}

static const char *unless_empty(const char *cell) {
    return *cell ? cell : NULL;
}

static void read_concepts(void) {
    const Tsv *table = tsv_of_asset(&CONTENT_ASSETS, "concepts.tsv");
    concepts = allocate(table->rows, sizeof *concepts);
    places = json_object();
    for (size_t row = 0; row < table->rows; row++) {
        concepts[row] = (Concept){
            .key = tsv_cell(table, row, COLUMN_KEY),
            .mode = (Mode)text_index(MODE_NAMES, tsv_cell(table, row, COLUMN_MODE)),
            .points = (int)strtol(tsv_cell(table, row, COLUMN_POINTS), NULL, 10),
            .picture = unless_empty(tsv_cell(table, row, COLUMN_PICTURE)),
            .topics = read_topics(tsv_cell(table, row, COLUMN_TOPICS)),
            .drawing = unless_empty(tsv_cell(table, row, COLUMN_DRAWING)),
        };
        json_object_set_new(places, concepts[row].key, json_integer((json_int_t)row));
    }
}

const Concept *concept_find(const char *key) {
    if (!concepts) {
        read_concepts();
    }
    const json_t *place = json_object_get(places, key);
    return place ? &concepts[json_integer_value(place)] : NULL;
}
