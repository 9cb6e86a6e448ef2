#include "games/wood/pictures.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/fields.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/tsv.h"

typedef enum {
    NAME_COLUMN,
    LABEL_COLUMN,
} LabelColumn;

typedef struct Labels {
    const Asset *file;
    Tsv table;
    struct Labels *next;
} Labels;

// Read on first use, and then kept.
static Tsv tiles;
static bool look_alike[PICTURE_COUNT][PICTURE_COUNT];
static bool has_look_alikes;
static Labels *known_labels;

static Tsv read_table(const char *name) {
    return tsv_parse(asset_find(&CONTENT_ASSETS, "pictures/%s.tsv", name)->plain.data);
}

const char *picture_name(int picture) {
    if (!tiles.text) {
        tiles = read_table("tiles");
    }
    size_t tile = (size_t)picture / 2;
    return tile < tiles.rows ? tsv_cell(&tiles, tile, (size_t)picture % 2) : "";
}

int picture_find(const char *name) {
    for (int picture = 0; picture < PICTURE_COUNT; picture++) {
        if (text_equal(picture_name(picture), name)) {
            return picture;
        }
    }
    return NONE;
}

static const Tsv *labels_in(const Asset *file) {
    for (const Labels *labels = known_labels; labels; labels = labels->next) {
        if (labels->file == file) {
            return &labels->table;
        }
    }
    Labels labels = {file, tsv_parse(file->plain.data), known_labels};
    known_labels = duplicate(&labels, sizeof labels);
    return &known_labels->table;
}

// The other cell of the row that has `text` in this column, or NULL.
static const char *look_up(const char *text, LabelColumn column, const char *language_code) {
    const Asset *file = asset_find(&CONTENT_ASSETS, "languages/%s/pictures.tsv", language_code);
    const Tsv *labels = file ? labels_in(file) : NULL;
    for (size_t row = 0; labels && row < labels->rows; row++) {
        if (text_equal(tsv_cell(labels, row, column), text)) {
            return tsv_cell(labels, row, column == NAME_COLUMN ? LABEL_COLUMN : NAME_COLUMN);
        }
    }
    return NULL;
}

const char *picture_label(const char *name, const char *language_code) {
    const char *label = look_up(name, NAME_COLUMN, language_code);
    return label ? label : name;
}

const char *picture_with_label(const char *label, const char *language_code) {
    return look_up(label, LABEL_COLUMN, language_code);
}

static void mark_group(const char *group) {
    int members[PICTURE_COUNT];
    int count = 0;
    char *names = duplicate_text(group);
    for (char *rest = names; rest && count < PICTURE_COUNT;) {
        int picture = picture_find(strsep(&rest, "|"));
        if (picture != NONE) {
            members[count++] = picture;
        }
    }
    free(names);
    for (int left = 0; left < count; left++) {
        for (int right = 0; right < count; right++) {
            look_alike[members[left]][members[right]] = true;
        }
    }
}

bool pictures_clash(int left, int right) {
    if (!has_look_alikes) {
        Tsv groups = read_table("lookalikes");
        for (size_t row = 0; row < groups.rows; row++) {
            mark_group(tsv_cell(&groups, row, 0));
        }
        tsv_free(&groups);
        has_look_alikes = true;
    }
    return left / 2 == right / 2 || look_alike[left][right];
}
