#include "games/timer.h"

Timer timer_full(int seconds) {
    return (Timer){.ms = seconds * INT64_C(1000)};
}

int64_t timer_ms_left(const Timer *timer, int64_t now_ms) {
    if (!timer->running) {
        return timer->ms;
    }
    return timer->ms > now_ms ? timer->ms - now_ms : 0;
}

void timer_run(Timer *timer, int64_t now_ms) {
    if (!timer->running) {
        *timer = (Timer){.running = true, .ms = now_ms + timer->ms};
    }
}

void timer_stop(Timer *timer, int64_t now_ms) {
    *timer = (Timer){.ms = timer_ms_left(timer, now_ms)};
}

int64_t timer_deadline(const Timer *timer) {
    return timer->running ? timer->ms : NO_DEADLINE;
}

void timer_show(const Timer *timer, const Play *play, json_t *view) {
    json_object_set_new(view, "ms_left", json_integer(timer_ms_left(timer, play->now_ms)));
    json_object_set_new(view, "ticking", json_boolean(timer->running && !play->paused));
}

json_t *timer_save(const Timer *timer) {
    return json_pack("{sb sI}", "running", timer->running, "ms", (json_int_t)timer->ms);
}

Timer timer_load(Fields *fields, const char *name) {
    Fields saved = fields_object(fields, name);
    Timer timer = {.running = fields_bool(&saved, "running")};
    timer.ms = fields_count(&saved, "ms");
    return timer;
}
