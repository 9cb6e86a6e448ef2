// Rude emoji, hate signs, and pictures that are made of signs, such as "8===D".
#pragma once

#include "words/filter_lists.h"

bool has_rude_signs(const Filter *filter, const char *text);
