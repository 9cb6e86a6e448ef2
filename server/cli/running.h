// A note in the data folder, by which a second double click finds the server that is running.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

void running_note(const char *folder, const char *url);
void running_forget(const char *folder);
// Waits a moment for one that is just starting. Returns false if there is none.
bool running_find(const char *folder, Buffer *url);
