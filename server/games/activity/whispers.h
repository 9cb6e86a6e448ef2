// Rule A22: a turn's whispers, one for each seat at most. A zeroed list is empty.
#pragma once

#include "games/roster.h"
#include "words/judge.h"

typedef struct {
    int seat;
    GuessVerdict verdict;
    char text[TEXT_BYTES(MAX_GUESS_LENGTH)];
} Whisper;

// In the order in which they were last changed.
typedef struct {
    Whisper *items;
    int count;
} Whispers;

// Takes the place of the same seat's earlier one.
void whispers_set(Whispers *whispers, const Whisper *whisper);
void whispers_drop(Whispers *whispers, int seat);

// An array of {"seat","text","right"}, for the result.
json_t *whispers_view(const Whispers *whispers);
// An array of {"seat","text"}, with only these seats' whispers.
json_t *whispers_own_view(const Whispers *whispers, const SeatSet *viewer);
json_t *whispers_save(const Whispers *whispers);
void whispers_load(Whispers *whispers, Fields *saved, const char *name);

// Gives a bytewise copy memory of its own.
void whispers_detach(Whispers *whispers);
size_t whispers_bytes(const Whispers *whispers);
void whispers_free(Whispers *whispers);
