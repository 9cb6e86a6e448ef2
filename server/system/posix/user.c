#include "system/posix/user.h"

#include <stdio.h>
#include <stdlib.h>
#include <uv.h>

#include "base/memory.h"

bool user_state_folder(char path[PATH_MAX]) {
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state && state[0] == '/') {
        snprintf(path, PATH_MAX, "%s/sandglass", state);
    } else if (home && home[0]) {
        snprintf(path, PATH_MAX, "%s/.local/state/sandglass", home);
    } else {
        return false;
    }
    return true;
}

void user_launch(const char *program, const char *argument) {
    char *arguments[] = {(char *)program, (char *)argument, NULL};
    uv_process_options_t options = {
        .file = program, .args = arguments, .flags = UV_PROCESS_DETACHED};
    uv_loop_t loop;
    uv_process_t process;
    uv_loop_init(&loop);
    uv_spawn(&loop, &process, &options);
    uv_close((uv_handle_t *)&process, NULL);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
}

void desktop_write_locale(Buffer *out) {
    static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = NULL;
    for (size_t i = 0; i < COUNT_OF(VARIABLES) && !(locale && locale[0]); i++) {
        locale = getenv(VARIABLES[i]);
    }
    buffer_append_text(out, locale ? locale : "");
}
