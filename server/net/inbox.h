// What has come from a socket and is not dealt with yet: whole messages, and the start of the next.
#pragma once

#include <stdbool.h>

#include "base/assets.h"
#include "base/buffer.h"

// A zeroed one is empty.
typedef struct {
    Buffer text;
    // Of the last message, while more of it is to come.
    size_t unfinished_size;
} Inbox;

// The data must be UTF-8, though a letter may span two fragments.
void inbox_add(Inbox *inbox, const char *data, size_t size, bool ends_message);
bool inbox_has_message(const Inbox *inbox);
// These two need a whole message.
Bytes inbox_first(const Inbox *inbox);
void inbox_drop_first(Inbox *inbox);
