// What makes a name unkind though none of its words is rude.
#pragma once

#include "words/filter_lists.h"
#include "words/phrase.h"

// Whether this word is a real first name or family name where it stands: "Dick Bruna" is a name,
// and neither "Big Dick" nor "Dick Head" is one.
bool is_real_name_at(const Filter *filter, const Phrase *name, int index);
// An insult, or a sentence about someone that is no praise.
bool is_taunt(const Filter *filter, const Phrase *name);
