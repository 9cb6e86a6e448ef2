#include "room/code.h"

#include <string.h>

#include "words/family_filter.h"

static const char CONSONANTS[] = "BCDFGHJKLMNPQRSTVWXZ";

RoomCode code_draw(Random *random) {
    RoomCode code = {0};
    do {
        for (int i = 0; i < CODE_LENGTH; i++) {
            code.text[i] = CONSONANTS[random_below(random, sizeof CONSONANTS - 1)];
        }
    } while (code_is_rude(code.text));
    return code;
}

bool code_parse(const char *text, size_t size, RoomCode *code) {
    *code = (RoomCode){0};
    for (size_t i = 0; i < size && i < CODE_LENGTH; i++) {
        int letter = text[i] >= 'a' && text[i] <= 'z' ? text[i] - 'a' + 'A' : text[i];
        if (!memchr(CONSONANTS, letter, sizeof CONSONANTS - 1)) {
            return false;
        }
        code->text[i] = (char)letter;
    }
    return size == CODE_LENGTH;
}
