// A sand timer, on the play clock.
#pragma once

#include "games/game.h"

typedef struct {
    bool running;
    // When it runs out if it is running, or else how much is left.
    int64_t ms;
} Timer;

Timer timer_full(int seconds);
void timer_run(Timer *timer, int64_t now_ms);
void timer_stop(Timer *timer, int64_t now_ms);
int64_t timer_ms_left(const Timer *timer, int64_t now_ms);
int64_t timer_deadline(const Timer *timer);

// Adds "ms_left" and "ticking" to a view.
void timer_show(const Timer *timer, const Play *play, json_t *view);
json_t *timer_save(const Timer *timer);
Timer timer_load(Fields *fields, const char *name);
