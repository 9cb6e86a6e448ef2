#include "games/activity/computer/things.h"

#include <math.h>
#include <stdlib.h>

#include "base/tsv.h"
#include "games/activity/computer/motif.h"
#include "games/activity/computer/network.h"

// Scenery misleads the network without making it unsure, as when a frame makes a television.
static const float TRUST_WITHOUT_SCENERY = 3.0F;

static const Tsv *table_of(const Language *language) {
    return tsv_of_asset(&CONTENT_ASSETS, "languages/%s/things.tsv", language_code(language));
}

int things_count(const Language *language) {
    return (int)table_of(language)->rows;
}

Thing things_at(const Language *language, int index) {
    const Tsv *table = table_of(language);
    return (Thing){tsv_cell(table, (size_t)index, 0), tsv_cell(table, (size_t)index, 1)};
}

const char *things_name_of(const Language *language, const char *term) {
    const Tsv *table = table_of(language);
    int row = tsv_find(table, 1, term);
    return row < 0 ? NULL : tsv_cell(table, (size_t)row, 0);
}

static int compare_hunches(const void *left, const void *right) {
    float lead = ((const Hunch *)right)->chance - ((const Hunch *)left)->chance;
    return (lead > 0) - (lead < 0);
}

// Adds a look's say to each thing's chance. The surer the network is, the more say it has.
static bool add_look(const Language *language, const Paper *paper, float trust, Hunch *all) {
    const Tsv *outputs = tsv_of_asset(&CONTENT_ASSETS, "drawings/outputs.tsv");
    Raster raster;
    raster_draw(paper->dots, paper->count, &raster);
    float scores[MAX_THINGS];
    if (!network_score(&raster, scores, (int)outputs->rows)) {
        return false;
    }
    const Tsv *table = table_of(language);
    float odds[MAX_THINGS];
    float total = 0;
    float best = 0;
    for (size_t i = 0; i < table->rows; i++) {
        odds[i] = expf(scores[tsv_find(outputs, 0, tsv_cell(table, i, 0))]);
        total += odds[i];
        best = fmaxf(best, odds[i]);
    }
    for (size_t i = 0; i < table->rows; i++) {
        all[i].term = tsv_cell(table, i, 1);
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
