#include "net/inbox.h"

// No UTF-8 has this byte.
static const char END = '\xFF';

void inbox_add(Inbox *inbox, const char *data, size_t size, bool ends_message) {
    buffer_append(&inbox->text, data, size);
    inbox->unfinished_size += size;
    if (ends_message) {
        buffer_append(&inbox->text, &END, 1);
        inbox->unfinished_size = 0;
    }
}

bool inbox_has_message(const Inbox *inbox) {
    return inbox->text.size > inbox->unfinished_size;
}

Bytes inbox_first(const Inbox *inbox) {
    const char *end = memchr(inbox->text.data, END, inbox->text.size);
    return (Bytes){inbox->text.data, (size_t)(end - inbox->text.data)};
}

void inbox_drop_first(Inbox *inbox) {
    size_t dropped = inbox_first(inbox).size + sizeof END;
    size_t left = inbox->text.size - dropped;
    memmove(inbox->text.data, inbox->text.data + dropped, left);
    buffer_truncate(&inbox->text, left);
    if (left == 0) {
        buffer_free(&inbox->text);
    }
}
