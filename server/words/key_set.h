// Keys in a list with `|` between them, and in a set, which is a JSON object.
#pragma once

#include <jansson.h>

#include "words/phrase.h"

// Takes the next item off a `|` list. Returns false at its end.
bool next_item(const char **list, Key *item);

bool set_has(const json_t *set, const char *key);
void set_add(json_t *set, const char *key);
