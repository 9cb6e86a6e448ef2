#include "words/look_alike.h"

#include <utf8proc.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/text.h"
#include "words/grammar.h"

enum {
    LETTER_COUNT = 26,
    LONGEST_CODE_BYTES = 4,
};

// Cyrillic, Greek, small capitals and the like, for each of a to z.
static const wchar_t *const LOOKALIKES[LETTER_COUNT] = {
    L"аАαΑɑᴀᎪ",    L"вВьΒʙ",     L"сСϲϹςᴄ¢©", L"ԁᴅđᎠ",    L"еЕёεΕєᴇ", L"ƒꜰғϝ",   L"ɡɢԌց",
    L"нНһҺΗʜħհᎻ",  L"іІїιΙıɪӀɩ", L"јЈᴊϳ",     L"кКκΚᴋ",   L"ӏʟłŁǀᏞ",  L"мМΜᴍϺᎷ", L"пηΝɴиո",
    L"оОοΟσᴏøØօՕ", L"рРρΡᴘ",     L"ԛԚ",       L"гяЯʀ®",   L"ѕЅꜱ",     L"тТτΤᴛ†", L"υμµцᴜսՍ",
    L"νѵᴠ",        L"шωԝԜᴡ",     L"хХχΧ×",    L"уУγΥʏүҮ", L"Ζᴢ",
};

// Where the alphabets in circles, squares and flags start.
static const utf8proc_int32_t ALPHABETS[] = {0x24B6, 0x24D0, 0x1F130, 0x1F150, 0x1F170, 0x1F1E6};

// In most fonts each of these is one upright stroke.
static const wchar_t STROKES[] = L"Il1|ІΙӀӏǀⅠⅼ";

static bool is_among(const wchar_t *signs, int32_t code) {
    while (*signs && (int32_t)*signs != code) {
        signs++;
    }
    return *signs;
}

int32_t look_alike_letter(int32_t code) {
    for (size_t i = 0; i < COUNT_OF(ALPHABETS); i++) {
        if (code >= ALPHABETS[i] && code < ALPHABETS[i] + LETTER_COUNT) {
            return 'a' + code - ALPHABETS[i];
        }
    }
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        if (is_among(LOOKALIKES[letter], code)) {
            return 'a' + letter;
        }
    }
    return code;
}

static int32_t as_typed(int32_t code) {
    return code;
}

static int32_t as_shape(int32_t code) {
    if (is_among(STROKES, code)) {
        return '1';
    }
    return code == '0' ? 'o' : look_alike_letter(code);
}

typedef int32_t Eye(int32_t code);

static Key seen_by(Eye *eye, const char *name) {
    char seen[KEY_BYTES] = "";
    size_t size = 0;
    while (*name && size + LONGEST_CODE_BYTES < sizeof seen) {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t used = utf8proc_iterate((const utf8proc_uint8_t *)name, -1, &code);
        if (used < 1) {
            break;
        }
        size += (size_t)utf8proc_encode_char(eye(code), (utf8proc_uint8_t *)seen + size);
        name += used;
    }
    return key_of(grammar_all_spellings(), seen);
}

// One eye can't do for all: "MIA" is "Mia" and "AIex" is "Alex", but "Ian" isn't "Lan".
bool names_look_alike(const char *left, const char *right) {
    static Eye *const EYES[] = {as_typed, look_alike_letter, as_shape};
    for (size_t i = 0; i < COUNT_OF(EYES); i++) {
        if (text_equal(seen_by(EYES[i], left).text, seen_by(EYES[i], right).text)) {
            return true;
        }
    }
    return false;
}
