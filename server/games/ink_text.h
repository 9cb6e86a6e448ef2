// Ink as JSON. Writing it is most of all traffic, so that goes straight into text.
#pragma once

#include "base/buffer.h"
#include "games/ink.h"

bool ink_batch_read(const json_t *message, InkBatch *batch);

// Appends one ink message, of entry `first` and those that continue it. Returns the next entry.
int ink_log_write(const InkLog *log, int first, Buffer *out);
// Reads back what `ink_log_write` wrote, with commas between the messages.
bool ink_log_read(InkLog *log, const char *text);
