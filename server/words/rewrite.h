// Rules that replace letters by others, where certain letters stand around them. They work on keys.
// docs/reference/words.md says how they are written.
#pragma once

#include <stdint.h>

#include "words/phrase.h"

enum {
    RULE_BYTES = 16,
    MAX_CONTEXT = 4,
    RULE_LISTS = 32,
};

// A bit for each of a to z, one for any other byte, and one for the edge of the word.
typedef uint32_t LetterSet;

typedef struct {
    LetterSet sets[MAX_CONTEXT];
    int count;
} Context;

// The "g" of "gem" and of "get" is one spelling with two readings.
typedef enum {
    CHOICE_FIRST,
    CHOICE_SECOND,
    CHOICE_COUNT,
} Choice;

typedef struct {
    Context before;
    char letters[RULE_BYTES];
    Context after;
    char results[CHOICE_COUNT][RULE_BYTES];
} Rule;

typedef struct {
    Rule *items;
    size_t count;
} RuleList;

// By their first letter.
typedef struct {
    RuleList lists[RULE_LISTS];
} Rules;

Rule rule_parse(const char *text);
// The rule that undoes it.
Rule rule_reversed(Rule rule);
void rules_add(Rules *rules, Rule rule);

// At each place the first rule that fits applies. Other letters stay.
Key rules_apply(const Rules *rules, const char *key, Choice choice);
