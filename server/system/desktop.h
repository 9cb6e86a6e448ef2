// What systems do differently for the person in front of them.
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "base/buffer.h"

// The usual place for Sandglass's data. Returns false if the user has no home.
bool desktop_data_folder(char path[PATH_MAX]);
// A name that begins with the code of the user's language, such as "de_AT.UTF-8" or "de-AT".
void desktop_write_locale(Buffer *out);
// Does nothing where there is no browser.
void desktop_open_browser(const char *url);
// For after a double click. It may start the program anew in a terminal, and then never returns.
void desktop_take_window(void);
