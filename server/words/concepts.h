// What the cards hold, apart from any language's words for it: content/concepts.tsv.
#pragma once

typedef enum {
    MODE_NONE = -1,
    MODE_DRAW,
    MODE_DESCRIBE,
    MODE_ACT,
    MODE_COUNT,
} Mode;

// Indexed by Mode, and ends in NULL.
extern const char *const MODE_NAMES[];

// Ends in NULL. A set of topics has the bit `1U << i` for TOPIC_NAMES[i].
extern const char *const TOPIC_NAMES[];

enum {
    TOPIC_COUNT = 13,
};

typedef struct {
    // The same in every language.
    const char *key;
    Mode mode;
    int points;
    // The name of an icon that shows it to a child who can't read, or NULL.
    const char *picture;
    unsigned topics;
    // Its name in the computer's network and among its sketches, or NULL.
    const char *drawing;
} Concept;

// NULL for an unknown key. The table is read on first use, and then kept.
const Concept *concept_find(const char *key);
