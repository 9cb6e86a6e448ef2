#include "system/desktop.h"

#include <stdio.h>
#include <uv.h>

// These need windows.h, which uv.h brings.
#include <objbase.h>
#include <shellapi.h>

bool desktop_data_folder(char path[PATH_MAX]) {
    char local[PATH_MAX];
    if (uv_os_getenv("LOCALAPPDATA", local, &(size_t){sizeof local}) != 0) {
        return false;
    }
    snprintf(path, PATH_MAX, "%s\\Sandglass", local);
    return true;
}

void desktop_write_locale(Buffer *out) {
    char code[LOCALE_NAME_MAX_LENGTH] = "";
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, code, sizeof code);
    buffer_append_text(out, code);
}

void desktop_open_browser(const char *url) {
    CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    ShellExecuteA(NULL, "open", url, NULL, NULL, SW_SHOWNORMAL);
    CoUninitialize();
}

// The Explorer has opened a console, unless a shell shares it.
void desktop_take_window(void) {
    DWORD processes[2];
    if (GetConsoleProcessList(processes, 2) != 1) {
        return;
    }
    SetConsoleTitleW(L"Sandglass");
    // A click in it would select text, and the next line to be printed would freeze every game.
    HANDLE keys = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleMode(keys, &mode)) {
        SetConsoleMode(keys, (mode | ENABLE_EXTENDED_FLAGS) & ~(DWORD)ENABLE_QUICK_EDIT_MODE);
    }
}
