#include "games/activity/computer/clues.h"

#include "base/memory.h"
#include "base/tsv.h"
#include "games/activity/computer/listener.h"

enum {
    COLUMN_TERM,
    COLUMN_FIRST_CLUE,
    COLUMN_ASSOCIATIONS = COLUMN_FIRST_CLUE + CLUES_PER_TERM,
};

static const float FIRST_ASSOCIATION_WEIGHT = 1.0F;
static const float LAST_ASSOCIATION_WEIGHT = 0.6F;
static const float CLUE_WEIGHT = 0.5F;
// "None of these" competes with this score, so that a faint hint gives no term much of a chance.
static const float SCORE_OF_DOUBT = 3.0F;

typedef struct KeptListener {
    struct KeptListener *next;
    const Language *language;
    Listener listener;
} KeptListener;

static KeptListener *kept_listeners;

static const Tsv *table_of(const Language *language) {
    return tsv_of_asset(&CONTENT_ASSETS, "languages/%s/clues.tsv", language_code(language));
}

int clues_term_count(const Language *language) {
    size_t rows = table_of(language)->rows;
    return rows < MAX_ASSOCIATED_TERMS ? (int)rows : MAX_ASSOCIATED_TERMS;
}

const char *clues_term_at(const Language *language, int index) {
    return tsv_cell(table_of(language), (size_t)index, COLUMN_TERM);
}

const char *clues_for(const Language *language, const char *term, int number) {
    const Tsv *table = table_of(language);
    int row = tsv_find(table, COLUMN_TERM, term);
    if (row < 0 || number < 0 || number >= CLUES_PER_TERM) {
        return NULL;
    }
    return tsv_cell(table, (size_t)row, COLUMN_FIRST_CLUE + (size_t)number);
}

static void add_clue_words(Listener *listener, const Language *language) {
    const Tsv *table =
        tsv_of_asset(&CONTENT_ASSETS, "languages/%s/clue-words.tsv", language_code(language));
    for (size_t row = 0; row < table->rows; row++) {
        listener_learn(listener, tsv_cell(table, row, 0), tsv_cell(table, row, 1),
                       tsv_cell(table, row, 2));
    }
}

static Listener build_listener(const Language *language) {
    const Tsv *table = table_of(language);
    int count = clues_term_count(language);
    Listener listener = listener_new(language, count);
    Associations *index = listener.index;
    for (int term = 0; term < count; term++) {
        size_t row = (size_t)term;
        listener_add_term(&listener, term, tsv_cell(table, row, COLUMN_TERM));
        associations_add(index, term, tsv_cell(table, row, COLUMN_ASSOCIATIONS),
                         FIRST_ASSOCIATION_WEIGHT, LAST_ASSOCIATION_WEIGHT);
        for (size_t column = COLUMN_FIRST_CLUE; column < COLUMN_ASSOCIATIONS; column++) {
            associations_add(index, term, tsv_cell(table, row, column), CLUE_WEIGHT, CLUE_WEIGHT);
        }
    }
    add_clue_words(&listener, language);
    associations_finish(index);
    return listener;
}

static const Listener *listener_of(const Language *language) {
    for (const KeptListener *kept = kept_listeners; kept; kept = kept->next) {
        if (kept->language == language) {
            return &kept->listener;
        }
    }
    KeptListener kept = {kept_listeners, language, build_listener(language)};
    kept_listeners = duplicate(&kept, sizeof kept);
    return &kept_listeners->listener;
}

// Steep enough to favour the best term, and gentle enough to leave it some runners-up.
static float odds_of(float score) {
    return score * score * score * score;
}

// Of equals, it takes the first.
static int best_of(const float *scores, int count) {
    int best = 0;
    for (int term = 1; term < count; term++) {
        best = scores[term] > scores[best] ? term : best;
    }
    return best;
}

void clues_rank(const Language *language, const char *text, Hunch hunches[HUNCHES]) {
    int count = clues_term_count(language);
    float scores[MAX_ASSOCIATED_TERMS];
    listener_score(listener_of(language), text, scores);
    float total = odds_of(SCORE_OF_DOUBT);
    for (int term = 0; term < count; term++) {
        total += odds_of(scores[term]);
    }
    for (int i = 0; i < HUNCHES; i++) {
        hunches[i] = (Hunch){0};
        if (i < count) {
            int best = best_of(scores, count);
            hunches[i] = (Hunch){clues_term_at(language, best), odds_of(scores[best]) / total};
            scores[best] = -1;
        }
    }
}
