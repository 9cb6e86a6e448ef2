// A room's code: consonants only, so that it spells no word.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/random.h"

enum {
    CODE_LENGTH = 6
};

typedef struct {
    char text[CODE_LENGTH + 1];
} RoomCode;

RoomCode code_draw(Random *random);
// Takes any letter case.
bool code_parse(const char *text, size_t size, RoomCode *code);
