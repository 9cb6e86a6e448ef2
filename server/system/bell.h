// Wakes a thread that waits. A ring is kept until the thread next waits.
#pragma once

typedef struct Bell Bell;

// NULL if the system has none to give.
Bell *bell_new(void);
void bell_ring(Bell *bell);
// Also ends when `socket` is readable, unless that is -1.
void bell_wait(Bell *bell, int socket, int longest_ms);
void bell_free(Bell *bell);
