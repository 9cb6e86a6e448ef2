// The words of a game, each once: for the list at its end, and to play the missed ones again.
#pragma once

#include "base/text_list.h"
#include "games/game.h"

typedef enum {
    // Every time that it came up.
    WORD_GUESSED,
    WORD_MISSED,
    // Missed in the last game, and still to come in this one.
    WORD_WAITING,
} WordFate;

typedef struct {
    // Where its hint is found, for as long as that card has this text. It may be NONE.
    int card;
    Mode mode;
    int points;
    WordFate fate;
} PlayedWord;

// A zeroed one is empty.
typedef struct {
    PlayedWord *words;
    int count;
    TextList texts;
} Recap;

// When it is full, the oldest guessed word makes way, or else the oldest. Returns false if the
// word was missed before, and so stays as it is.
bool recap_note(Recap *recap, PlayedWord word, const char *text);
void recap_set_fate(Recap *recap, const char *text, WordFate fate);
// Drops the guessed words, and has the others wait for their turn.
void recap_keep_missed(Recap *recap);
int recap_count(const Recap *recap, WordFate fate);
Term recap_term(const Recap *recap, int place, const Play *play);

json_t *recap_view(const Recap *recap, const Play *play);
json_t *recap_save(const Recap *recap);
void recap_load(Recap *recap, Fields *fields, const char *name);

// Gives a bytewise copy memory of its own.
void recap_detach(Recap *recap);
size_t recap_bytes(const Recap *recap);
void recap_free(Recap *recap);
