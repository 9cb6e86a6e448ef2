// How one player did in a game that is over, in a form that compares with other games.
#pragma once

#include "base/json.h"

typedef struct {
    // More is better, and 0 is nothing to keep.
    double merit;
    // What `count` counts.
    const char *unit;
    int count;
} Feat;

// Adds "feat" to a view, and returns its array "conditions": all that two games must share for
// their feats to compare. Browsers keep their best feats under it, so its order must stay.
json_t *feat_show(Feat feat, json_t *view);
// Adds the values of the settings with these names, which end in NULL. Takes `settings` over.
void feat_add_settings(json_t *conditions, json_t *settings, const char *const *names);
