#include "system/desktop.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "system/posix/user.h"

// Rooms that are in the place where Linux has them stay there.
bool desktop_data_folder(char path[PATH_MAX]) {
    if (!user_state_folder(path)) {
        return false;
    }
    const char *home = getenv("HOME");
    if (home && !getenv("XDG_STATE_HOME") && access(path, F_OK) != 0) {
        snprintf(path, PATH_MAX, "%s/Library/Application Support/Sandglass", home);
    }
    return true;
}

void desktop_open_browser(const char *url) {
    user_launch("/usr/bin/open", url);
}

// The Finder has opened a Terminal.
void desktop_take_window(void) {
}
