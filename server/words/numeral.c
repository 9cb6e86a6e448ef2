#include "words/numeral.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_DIGITS = 6,
    // In bytes.
    LONGEST_NUMBER_WORD = 28,
};

typedef struct {
    int thousands;
    // What has been read since.
    int rest;
} Sum;

// Returns false if the value's place is taken, as in "one two".
static bool add_value(Sum *sum, int value) {
    if (value == 1000 && !sum->thousands) {
        *sum = (Sum){.thousands = sum->rest ? sum->rest : 1};
        return true;
    }
    if (value == 100 && sum->rest < 100) {
        sum->rest = 100 * (sum->rest ? sum->rest : 1);
        return true;
    }
    bool ones_clash = value % 10 && sum->rest % 10;
    bool tens_clash = value >= 10 && sum->rest % 100 >= 10;
    sum->rest += value;
    return value > 0 && value < 100 && !ones_clash && !tens_clash;
}

// Takes the longest number word off the key, and returns its entry or NULL.
static const json_t *next_word(const Grammar *grammar, const char **key) {
    for (size_t size = strnlen(*key, LONGEST_NUMBER_WORD); size > 0; size--) {
        const json_t *entry = json_object_getn(grammar->numbers, *key, size);
        if (entry) {
            *key += size;
            return entry;
        }
    }
    return NULL;
}

static int value_of_words(const Grammar *grammar, const char *key) {
    Sum sum = {0};
    for (const char *rest = key; *rest;) {
        bool is_first = rest == key;
        const json_t *entry = next_word(grammar, &rest);
        if (json_is_integer(entry) && is_first && !*rest) {
            return (int)json_integer_value(entry);
        }
        bool is_link = json_is_null(entry) && !is_first && *rest;
        if (!is_link && !add_value(&sum, (int)json_integer_value(entry))) {
            return NO_NUMBER;
        }
    }
    return 1000 * sum.thousands + sum.rest;
}

int numeral_value(const Grammar *grammar, const char *key) {
    size_t digits = strspn(key, "0123456789");
    if (key[digits]) {
        return value_of_words(grammar, key);
    }
    // "007" is a name.
    bool is_plain = digits == 1 || (digits > 1 && digits <= MAX_DIGITS && key[0] != '0');
    return is_plain ? (int)strtol(key, NULL, 10) : NO_NUMBER;
}

static bool starts_with_digit(const char *key) {
    return *key >= '0' && *key <= '9';
}

bool numerals_equal(const Grammar *grammar, const char *left, const char *right) {
    int value = numeral_value(grammar, left);
    return value != NO_NUMBER && value == numeral_value(grammar, right);
}

static int value_or_rank(const Grammar *grammar, const char *key) {
    const json_t *rank = json_object_get(grammar->ordinals, key);
    return rank ? (int)json_integer_value(rank) : numeral_value(grammar, key);
}

bool numerals_are_kin(const Grammar *grammar, const char *left, const char *right) {
    if (!starts_with_digit(left) && !starts_with_digit(right)) {
        return false;
    }
    int value = value_or_rank(grammar, left);
    return value != NO_NUMBER && value == value_or_rank(grammar, right);
}
