// Alarms, soonest first: a binary heap, so that the cost of a wake-up stays flat as rooms grow.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t at_ms;
    size_t slot;
    void *owner;
} Alarm;

typedef struct {
    Alarm **alarms;
    size_t count;
} Schedule;

void schedule_add(Schedule *schedule, Alarm *alarm);
void schedule_move(Schedule *schedule, Alarm *alarm, int64_t at_ms);
void schedule_remove(Schedule *schedule, Alarm *alarm);
// NULL if there is none.
Alarm *schedule_first(const Schedule *schedule);
void schedule_free(Schedule *schedule);
