// Rude emoji, hate signs, and pictures that are made of signs, such as "8===D".
#pragma once

#include <stdbool.h>

bool has_rude_signs(const char *text);
