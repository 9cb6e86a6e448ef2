#include "games/feat.h"

json_t *feat_show(Feat feat, json_t *view) {
    json_t *shown = put_object(view, "feat");
    put_json(shown, "merit", json_real(feat.merit));
    put_text(shown, "unit", feat.unit);
    put_int(shown, "count", feat.count);
    return put_array(shown, "conditions");
}

void feat_add_settings(json_t *conditions, json_t *settings, const char *const *names) {
    for (; *names; names++) {
        json_array_append(conditions, json_object_get(settings, *names));
    }
    json_decref(settings);
}
