#include "words/emoji.h"

#include <string.h>

enum {
    // A person, a joiner and a tool make a cook or a firefighter.
    LONGEST_SEQUENCE = 3,
    // Every emoji from U+2000 on starts with this byte or a higher one.
    FIRST_EMOJI_BYTE = 0xE2,
};

// The selector U+FE0F and the five skin tones change no name.
static const char *after_modifiers(const char *text) {
    while (key_starts_with(text, "\uFE0F") ||
           (key_starts_with(text, "\xF0\x9F\x8F") && (unsigned char)text[3] >= 0xBB)) {
        text = key_after_letter(text);
    }
    return text;
}

static const char *read_cell(const char *row, Key *cell) {
    size_t size = strcspn(row, "\t\n");
    *cell = key_start(row, size);
    return row + size + 1;
}

// Finds the longest listed sequence at `start`. The table is searched as text, since few clues have
// an emoji and an index would take more memory than the table.
static bool read_emoji(const char *table, const char *start, Emoji *emoji) {
    *emoji = (Emoji){.start = start};
    Key sequence = {"\n"};
    const char *at = start;
    for (int i = 0; i < LONGEST_SEQUENCE && (unsigned char)*at >= FIRST_EMOJI_BYTE; i++) {
        key_append(&sequence, key_start(at, (size_t)(key_after_letter(at) - at)).text);
        at = after_modifiers(key_after_letter(at));
        Key cell = sequence;
        key_append(&cell, "\t");
        const char *row = strstr(table, cell.text);
        if (row) {
            emoji->end = at;
            read_cell(read_cell(row + strlen(cell.text), &emoji->name), &emoji->keywords);
        }
    }
    return emoji->end != NULL;
}

bool next_emoji(const Grammar *grammar, const char **text, Emoji *emoji) {
    for (const char *at = *text; *at; at = key_after_letter(at)) {
        if ((unsigned char)*at >= FIRST_EMOJI_BYTE && read_emoji(grammar->emoji_table, at, emoji)) {
            *text = emoji->end;
            return true;
        }
    }
    return false;
}
