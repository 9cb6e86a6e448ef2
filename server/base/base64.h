#pragma once

#include <stdbool.h>

#include "base/buffer.h"

// Appends the bytes of padded base64, which may have spaces and line breaks anywhere.
bool base64_decode(const char *text, Buffer *bytes);
