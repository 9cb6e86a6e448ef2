#include "system/desktop.h"

#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "base/memory.h"
#include "system/posix/user.h"

// Each with the flag that comes before a command. The first two lead to the user's own choice.
static const char *const TERMINALS[][2] = {
    {"xdg-terminal-exec", "--"},
    {"x-terminal-emulator", "-e"},
    {"gnome-terminal", "--"},
    {"ptyxis", "--"},
    {"konsole", "-e"},
    {"xfce4-terminal", "-x"},
    {"xterm", "-e"},
};

bool desktop_data_folder(char path[PATH_MAX]) {
    return user_state_folder(path);
}

static bool has_screen(void) {
    return getenv("DISPLAY") || getenv("WAYLAND_DISPLAY");
}

void desktop_open_browser(const char *url) {
    user_launch("xdg-open", url);
}

// A file manager gives it no terminal, and so nobody could read it or stop it.
void desktop_take_window(void) {
    char self[PATH_MAX];
    bool has_terminal = isatty(STDIN_FILENO) || isatty(STDOUT_FILENO) || isatty(STDERR_FILENO);
    if (has_terminal || !has_screen() || uv_exepath(self, &(size_t){sizeof self}) != 0) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(TERMINALS); i++) {
        execlp(TERMINALS[i][0], TERMINALS[i][0], TERMINALS[i][1], self, "--open", (char *)NULL);
    }
}
