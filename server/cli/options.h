// The server's flags, each of which is also a SANDGLASS_… variable.
#pragma once

#include <limits.h>

#include "net/ice.h"
#include "net/setup.h"

typedef struct {
    NetOptions net;
    IceOptions ice;
    char data[PATH_MAX];
    // NULL for SQLite.
    const char *database;
    int keep_days;
    bool always_shows_qr;
    bool opens_browser;
    // The one argument that isn't a flag, or NULL.
    const char *operand;
} Options;

// Returns the exit status. Unless that is 0, it leaves a line in `error`, or has shown one.
typedef int OptionsCommand(const Options *options, Buffer *error);

// Reads the flags and variables, runs the command, and prints what went wrong with either.
int options_run(OptionsCommand *command, int argc, char **argv);
// For a command that was called wrongly. Returns the exit status.
int options_refuse(const char *complaint, Buffer *error);
BackendSetup options_backend(const Options *options);
// How much of a stray argument may be printed. The rest may be a secret, or a URL that has one.
int options_printable_size(const char *argument);
