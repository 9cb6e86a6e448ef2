#include "system/bell.h"

#include <windows.h>

Bell *bell_new(void) {
    return CreateEventW(NULL, FALSE, FALSE, NULL);
}

void bell_ring(Bell *bell) {
    SetEvent(bell);
}

// Only PostgreSQL has a socket, and the program for Windows comes without it.
void bell_wait(Bell *bell, int socket, int longest_ms) {
    (void)socket;
    WaitForSingleObject(bell, (DWORD)longest_ms);
}

void bell_free(Bell *bell) {
    CloseHandle(bell);
}
