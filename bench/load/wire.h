// Just enough HTTP and WebSocket for a load generator on loopback. Any failure ends the program.
#pragma once

#include <stdbool.h>

#include "base/buffer.h"

typedef struct {
    int socket;
    Buffer unread;
} Wire;

// The text ends in a NUL, and lasts for the call.
typedef void OnText(void *owner, const char *text);

void give_up(const char *what) __attribute__((noreturn));

// Returns the answer's JSON body.
json_t *wire_post(int port, const char *path, const char *body);
Wire wire_open(int port, const char *path);
void wire_send(Wire *wire, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Reads once, and passes on each whole text frame.
void wire_read(Wire *wire, OnText *on_text, void *owner);
void wire_close(Wire *wire);
