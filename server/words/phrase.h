// Splits a text into words, and folds away all that never matters when two texts are compared:
// case, punctuation, accents, vowel marks and Unicode form.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/limits.h"

enum {
    KEY_BYTES = 2 * TEXT_BYTES(MAX_TERM_LENGTH),
    MAX_PHRASE_WORDS = MAX_CLUE_LENGTH,
    MAX_SPELLINGS = 64,
};

// Folded text without spaces. What doesn't fit is cut off.
typedef struct {
    char text[KEY_BYTES];
} Key;

typedef enum {
    // What follows it is no word of its own: she'll.
    APOSTROPHE_ATTACHES,
    // It stands between two words: l'eau.
    APOSTROPHE_SPLITS,
    // It stands inside a word: м'яч.
    APOSTROPHE_IGNORED,
} Apostrophe;

// How a language writes a sign out, such as "ae" for "ä". Any other letter loses its accent.
typedef struct {
    struct {
        int code;
        char text[8];
    } signs[MAX_SPELLINGS];
    int count;
    Apostrophe apostrophe;
} Spellings;

typedef struct {
    const char *key;
    // Where it stands in the text that was read.
    const char *start;
    const char *end;
    int typed_letters;
    // As the "ll" of "she'll" does.
    bool follows_apostrophe;
} Word;

// Points into itself and into the text, so it can't be copied.
typedef struct {
    Word words[MAX_PHRASE_WORDS];
    int count;
    char keys[2 * TEXT_BYTES(MAX_CLUE_LENGTH)];
    size_t used_bytes;
    bool is_cut_short;
} Phrase;

void spellings_add(Spellings *spellings, const char *sign, const char *text);

void phrase_read(Phrase *phrase, const Spellings *spellings, const char *text);
// All its words as one.
Key phrase_key(const Phrase *phrase);

Key key_of(const Spellings *spellings, const char *text);
void key_append(Key *key, const char *text);
// The first `size` bytes of a key's text.
Key key_start(const char *text, size_t size);
// The key must not be empty.
const char *key_after_letter(const char *key);
// Whether they have the same first letter, or are both empty.
bool keys_start_alike(const char *left, const char *right);
// Each run of a letter is cut to one.
Key key_without_repeats(const char *key);
bool key_starts_with(const char *text, const char *start);
bool key_ends_with(const char *text, const char *end);
