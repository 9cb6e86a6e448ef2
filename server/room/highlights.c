#include "room/highlights.h"

#include <limits.h>

static Highlight read_highlight(Fields *fields, int index) {
    Highlight highlight = {.index = index};
    highlight.seat = fields_int(fields, "seat", 0, INT_MAX);
    highlight.merit = fields_int(fields, "merit", 0, INT_MAX);
    return highlight;
}

// The place of the same maker's picture, or else a free place, or else the weakest picture's.
static int contested_place(const Highlights *highlights, int seat) {
    for (int i = 0; i < highlights->count; i++) {
        if (highlights->best[i].seat == seat) {
            return i;
        }
    }
    return highlights->count < MAX_HIGHLIGHTS ? highlights->count : MAX_HIGHLIGHTS - 1;
}

void highlights_offer(Highlights *highlights, int index, const json_t *picture) {
    Fields fields = fields_of(picture);
    Highlight offered = read_highlight(&fields, index);
    int place = contested_place(highlights, offered.seat);
    if (place == highlights->count) {
        highlights->count++;
    } else if (offered.merit <= highlights->best[place].merit) {
        return;
    }
    for (; place > 0 && highlights->best[place - 1].merit < offered.merit; place--) {
        highlights->best[place] = highlights->best[place - 1];
    }
    highlights->best[place] = offered;
}

void highlights_drop_from(Highlights *highlights, int index) {
    int kept = 0;
    for (int i = 0; i < highlights->count; i++) {
        if (highlights->best[i].index < index) {
            highlights->best[kept++] = highlights->best[i];
        }
    }
    highlights->count = kept;
}

json_t *highlights_view(const Highlights *highlights) {
    json_t *indexes = json_array();
    for (int i = 0; i < highlights->count; i++) {
        json_array_append_new(indexes, json_integer(highlights->best[i].index));
    }
    return indexes;
}

json_t *highlights_save(const Highlights *highlights) {
    json_t *saved = json_array();
    for (int i = 0; i < highlights->count; i++) {
        json_t *entry = append_object(saved);
        put_int(entry, "index", highlights->best[i].index);
        put_int(entry, "seat", highlights->best[i].seat);
        put_int(entry, "merit", highlights->best[i].merit);
    }
    return saved;
}

Highlights highlights_load(Fields *fields, const char *name, int gallery_size) {
    const json_t *saved = fields_array_or_empty(fields, name, MAX_HIGHLIGHTS);
    Highlights highlights = {.count = (int)json_array_size(saved)};
    for (int i = 0; i < highlights.count; i++) {
        Fields item = fields_item(fields, saved, i);
        highlights.best[i] = read_highlight(&item, fields_int(&item, "index", 0, gallery_size - 1));
    }
    return highlights;
}
