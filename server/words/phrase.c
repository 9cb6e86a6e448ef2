#include "words/phrase.h"

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"
#include "base/text.h"

typedef enum {
    SIGN_GAP,
    SIGN_APOSTROPHE,
    SIGN_INVISIBLE,
    SIGN_LETTER,
    SIGN_DIGIT,
    SIGN_SYMBOL,
} SignKind;

// What a reader sees as one character.
typedef struct {
    SignKind kind;
    const char *start;
    const char *end;
    char folded[32];
} Sign;

enum {
    // The stroke that stretches an Arabic word.
    TATWEEL = 0x640,
};

static const utf8proc_int32_t APOSTROPHES[] = {'\'', '`', 0xB4, 0x2BC, 0x2018, 0x2019};

// A byte that isn't UTF-8 reads as a space.
static const char *read_code(const char *text, utf8proc_int32_t *code) {
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), code);
    if (size < 1) {
        *code = ' ';
        return text + 1;
    }
    return text + size;
}

static SignKind kind_of(const Spellings *spellings, utf8proc_int32_t code) {
    static const SignKind APOSTROPHE_KINDS[] = {
        [APOSTROPHE_ATTACHES] = SIGN_APOSTROPHE,
        [APOSTROPHE_SPLITS] = SIGN_GAP,
        [APOSTROPHE_IGNORED] = SIGN_INVISIBLE,
    };
    for (size_t i = 0; i < COUNT_OF(APOSTROPHES); i++) {
        if (code == APOSTROPHES[i]) {
            return APOSTROPHE_KINDS[spellings->apostrophe];
        }
    }
    if (utf8proc_get_property(code)->ignorable || code == TATWEEL) {
        return SIGN_INVISIBLE;
    }
    switch (utf8proc_category_string(code)[0]) {
    case 'L':
    case 'M':
        return SIGN_LETTER;
    case 'N':
        return SIGN_DIGIT;
    case 'S':
    case 'P':
        return SIGN_SYMBOL;
    default:
        return SIGN_GAP;
    }
}

// Also the vowel marks of Hebrew and Arabic, which are mostly left out. Those of other scripts are
// needed to read a word.
static bool is_accent(utf8proc_int32_t code) {
    bool is_hebrew_or_arabic = code >= 0x590 && code <= 0x6FF;
    return (code >= 0x300 && code <= 0x36F) ||
           (is_hebrew_or_arabic && utf8proc_category(code) == UTF8PROC_CATEGORY_MN);
}

// Reads a letter with the accents that follow it, as the one code point that they compose to.
static const char *read_composed(const char *text, utf8proc_int32_t *code) {
    text = read_code(text, code);
    while (*text) {
        utf8proc_int32_t pair[2] = {*code, 0};
        const char *next = read_code(text, &pair[1]);
        if (!is_accent(pair[1])) {
            break;
        }
        utf8proc_normalize_utf32(pair, 2, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
        *code = pair[0];
        text = next;
    }
    return text;
}

static void fold_code(utf8proc_int32_t code, Sign *sign) {
    utf8proc_int32_t codes[7];
    int boundary = 0;
    utf8proc_ssize_t count = utf8proc_decompose_char(
        code, codes, COUNT_OF(codes), UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD,
        &boundary);
    if (count < 1 || count > (utf8proc_ssize_t)COUNT_OF(codes)) {
        codes[0] = code;
        count = 1;
    }
    utf8proc_uint8_t *out = (utf8proc_uint8_t *)sign->folded;
    for (utf8proc_ssize_t i = 0; i < count; i++) {
        if (!is_accent(codes[i]) && codes[i] != ' ') {
            out += utf8proc_encode_char(codes[i], out);
        }
    }
}

static Sign read_sign(const Spellings *spellings, const char *text) {
    // Most text is plain letters, and a long list has a million of them.
    char lower = (char)(text[0] | ('a' - 'A'));
    if (lower >= 'a' && lower <= 'z' && (text[1] & 0x80) == 0) {
        return (Sign){.kind = SIGN_LETTER, .start = text, .end = text + 1, .folded = {lower}};
    }
    utf8proc_int32_t code = 0;
    Sign sign = {.start = text, .end = read_composed(text, &code)};
    code = utf8proc_tolower(code);
    sign.kind = kind_of(spellings, code);
    for (int i = 0; i < spellings->count; i++) {
        if (spellings->signs[i].code == code) {
            text_copy(sign.folded, sizeof sign.folded, spellings->signs[i].text);
            sign.kind = sign.kind == SIGN_LETTER ? SIGN_LETTER : SIGN_DIGIT;
            return sign;
        }
    }
    fold_code(code, &sign);
    sign.kind = sign.folded[0] || sign.kind < SIGN_LETTER ? sign.kind : SIGN_GAP;
    return sign;
}

void spellings_add(Spellings *spellings, const char *sign, const char *text) {
    if (spellings->count < MAX_SPELLINGS) {
        read_composed(sign, &spellings->signs[spellings->count].code);
        text_copy(spellings->signs[spellings->count].text, sizeof spellings->signs->text, text);
        spellings->count++;
    }
}

// Returns false when the phrase is full.
static bool add_sign(Phrase *phrase, const Sign *sign, SignKind previous) {
    size_t size = strlen(sign->folded);
    bool starts_word = sign->kind != previous;
    if (phrase->used_bytes + size + 1 > sizeof phrase->keys ||
        (starts_word && phrase->count == MAX_PHRASE_WORDS)) {
        return false;
    }
    if (starts_word) {
        const Word *last = phrase->count ? &phrase->words[phrase->count - 1] : NULL;
        utf8proc_int32_t between = 0;
        bool touches = last && read_code(last->end, &between) == sign->start;
        phrase->words[phrase->count++] = (Word){
            .key = phrase->keys + phrase->used_bytes++,
            .start = sign->start,
            .follows_apostrophe = touches && previous == SIGN_APOSTROPHE,
        };
    }
    memcpy(phrase->keys + phrase->used_bytes - 1, sign->folded, size + 1);
    phrase->used_bytes += size;
    phrase->words[phrase->count - 1].end = sign->end;
    phrase->words[phrase->count - 1].typed_letters++;
    return true;
}

static void read_words(Phrase *phrase, const Spellings *spellings, const char *text,
                       bool with_symbols) {
    SignKind previous = SIGN_GAP;
    while (*text) {
        Sign sign = read_sign(spellings, text);
        text = sign.end;
        bool counts = sign.kind == SIGN_LETTER || sign.kind == SIGN_DIGIT ||
                      (sign.kind == SIGN_SYMBOL && with_symbols);
        if (counts && !add_sign(phrase, &sign, previous)) {
            phrase->is_cut_short = true;
            return;
        }
        previous = sign.kind == SIGN_INVISIBLE ? previous : sign.kind;
    }
}

void phrase_read(Phrase *phrase, const Spellings *spellings, const char *text) {
    phrase->count = 0;
    phrase->used_bytes = 0;
    phrase->is_cut_short = false;
    read_words(phrase, spellings, text, false);
    if (phrase->count == 0) {
        // A term may be nothing but an emoji.
        read_words(phrase, spellings, text, true);
    }
}

Key phrase_key(const Phrase *phrase) {
    Key key = {""};
    for (int i = 0; i < phrase->count; i++) {
        key_append(&key, phrase->words[i].key);
    }
    return key;
}

Key key_of(const Spellings *spellings, const char *text) {
    Phrase phrase;
    phrase_read(&phrase, spellings, text);
    return phrase_key(&phrase);
}

void key_append(Key *key, const char *text) {
    size_t size = strlen(key->text);
    text_copy(key->text + size, sizeof key->text - size, text);
}

Key key_start(const char *text, size_t size) {
    Key key;
    text_copy(key.text, size < sizeof key.text ? size + 1 : sizeof key.text, text);
    return key;
}

const char *key_after_letter(const char *key) {
    do {
        key++;
    } while ((*key & 0xC0) == 0x80);
    return key;
}

bool keys_start_alike(const char *left, const char *right) {
    return *left == *right &&
           (!(*left & 0x80) || strncmp(left, right, (size_t)(key_after_letter(left) - left)) == 0);
}

Key key_without_repeats(const char *key) {
    Key result = {""};
    for (char *out = result.text; *key;) {
        const char *next = key_after_letter(key);
        if (!keys_start_alike(key, next)) {
            memcpy(out, key, (size_t)(next - key));
            out += next - key;
        }
        key = next;
    }
    return result;
}

bool key_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool key_ends_with(const char *text, const char *end) {
    size_t size = strlen(text);
    size_t end_size = strlen(end);
    return size >= end_size && memcmp(text + size - end_size, end, end_size) == 0;
}
