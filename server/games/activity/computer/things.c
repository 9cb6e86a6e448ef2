#include "games/activity/computer/things.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/tsv.h"
#include "games/activity/computer/motif.h"
#include "games/activity/computer/network.h"

// Scenery misleads the network without making it unsure, as when a frame makes a television.
static const float TRUST_WITHOUT_SCENERY = 3.0F;

// A language's things, in the order of its deck. They are found on first use, and then kept.
typedef struct Things {
    const Language *language;
    Thing items[MAX_THINGS];
    int count;
    struct Things *next;
} Things;

static Things *known_things;

static const Things *things_of(const Language *language) {
    for (const Things *things = known_things; things; things = things->next) {
        if (things->language == language) {
            return things;
        }
    }
    Things *things = allocate(1, sizeof *things);
    for (int card = 0; card < deck_size(language) && things->count < MAX_THINGS; card++) {
        const char *name = deck_concept(language, card, MODE_DRAW)->drawing;
        if (name) {
            things->items[things->count++] =
                (Thing){name, deck_term(language, card, MODE_DRAW).text};
        }
    }
    things->language = language;
    things->next = known_things;
    known_things = things;
    return things;
}

static const Tsv *network_outputs(void) {
    return tsv_of_asset(&CONTENT_ASSETS, "drawings/outputs.tsv");
}

bool things_have(const char *name) {
    return tsv_find(network_outputs(), 0, name) != NONE;
}

int things_count(const Language *language) {
    return things_of(language)->count;
}

Thing things_at(const Language *language, int index) {
    return things_of(language)->items[index];
}

const char *things_name_of(const Language *language, const char *term) {
    const Things *things = things_of(language);
    for (int i = 0; i < things->count; i++) {
        if (text_equal(things->items[i].term, term)) {
            return things->items[i].name;
        }
    }
    return NULL;
}

static int compare_hunches(const void *left, const void *right) {
    float lead = ((const Hunch *)right)->chance - ((const Hunch *)left)->chance;
    return (lead > 0) - (lead < 0);
}

// Adds a look's say to each thing's chance. The surer the network is, the more say it has.
static bool add_look(const Language *language, const Paper *paper, float trust, Hunch *all) {
    const Tsv *outputs = network_outputs();
    Raster raster;
    raster_draw(paper->dots, paper->count, &raster);
    float scores[MAX_THINGS];
    if (!network_score(&raster, scores, (int)outputs->rows)) {
        return false;
    }
    const Things *things = things_of(language);
    float odds[MAX_THINGS];
    float total = 0;
    float best = 0;
    for (int i = 0; i < things->count; i++) {
        odds[i] = expf(scores[tsv_find(outputs, 0, things->items[i].name)]);
        total += odds[i];
        best = fmaxf(best, odds[i]);
    }
    for (int i = 0; i < things->count; i++) {
        all[i].term = things->items[i].term;
        all[i].chance += trust * (best / total) * (odds[i] / total);
    }
    return true;
}

bool things_recognise(const Language *language, Paper *paper, Hunch hunches[HUNCHES]) {
    Hunch all[MAX_THINGS] = {0};
    motif_drop_strays(paper);
    if (!add_look(language, paper, 1, all)) {
        return false;
    }
    if (motif_drop_scenery(paper)) {
        add_look(language, paper, TRUST_WITHOUT_SCENERY, all);
    }
    float total = 0;
    int count = things_count(language);
    for (int i = 0; i < count; i++) {
        total += all[i].chance;
    }
    qsort(all, (size_t)count, sizeof(Hunch), compare_hunches);
    for (int i = 0; i < HUNCHES; i++) {
        hunches[i] = (Hunch){all[i].term, all[i].chance / total};
    }
    return true;
}
