#pragma once

#include "base/buffer.h"

void qr_write_svg(const char *text, Buffer *out);
// In half blocks, and in colours of its own, so that it scans on any terminal theme.
void qr_write_for_terminal(const char *text, Buffer *out);
