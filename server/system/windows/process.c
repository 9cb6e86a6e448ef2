#include "system/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum {
    // Of a usual processor. The budgets need no more than the right size.
    CYCLES_PER_US = 2500,
    TICKS_PER_US = 10,
};

static UINT earlier_code_page;

static void restore_code_page(void) {
    fflush(stdout);
    SetConsoleOutputCP(earlier_code_page);
}

void process_prepare_streams(void) {
    _set_fmode(_O_BINARY);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // Without a buffer, a letter of several bytes could reach the console in pieces.
    setvbuf(stdout, NULL, _IOFBF, 4096);
    earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);
    HANDLE screen = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    if (GetConsoleMode(screen, &mode)) {
        SetConsoleMode(screen, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

// There are no such signals, and the user's own folders are private.
void process_prepare_to_store(void) {
}

static int64_t ticks_of(FILETIME time) {
    return (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

// A thread's times move in steps of 16 ms, which is a player's whole budget. Wine has only those.
int64_t process_thread_time_us(void) {
    ULONG64 cycles = 0;
    if (QueryThreadCycleTime(GetCurrentThread(), &cycles)) {
        return (int64_t)(cycles / CYCLES_PER_US);
    }
    FILETIME unused;
    FILETIME kernel = {0};
    FILETIME user = {0};
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
    return (ticks_of(kernel) + ticks_of(user)) / TICKS_PER_US;
}
