// The parts of a desktop that Linux and macOS share.
#pragma once

#include "system/desktop.h"

// Sandglass's folder by the XDG rules. Returns false if the user has no home.
bool user_state_folder(char path[PATH_MAX]);
// Starts a program that outlives this one and its terminal.
void user_launch(const char *program, const char *argument);
