#include "hub/state/schedule.h"

#include <stdlib.h>

#include "base/memory.h"

static void place(Schedule *schedule, Alarm *alarm, size_t slot) {
    schedule->alarms[slot] = alarm;
    alarm->slot = slot;
}

static void swap(Schedule *schedule, Alarm *left, Alarm *right) {
    size_t slot = left->slot;
    place(schedule, left, right->slot);
    place(schedule, right, slot);
}

static Alarm *sooner_child(const Schedule *schedule, const Alarm *alarm) {
    size_t left = 2 * alarm->slot + 1;
    if (left >= schedule->count) {
        return NULL;
    }
    Alarm **children = &schedule->alarms[left];
    return children[left + 1 < schedule->count && children[1]->at_ms < children[0]->at_ms];
}

void schedule_move(Schedule *schedule, Alarm *alarm, int64_t at_ms) {
    alarm->at_ms = at_ms;
    while (alarm->slot > 0 && schedule->alarms[(alarm->slot - 1) / 2]->at_ms > at_ms) {
        swap(schedule, alarm, schedule->alarms[(alarm->slot - 1) / 2]);
    }
    Alarm *child = sooner_child(schedule, alarm);
    for (; child && child->at_ms < at_ms; child = sooner_child(schedule, alarm)) {
        swap(schedule, alarm, child);
    }
}

void schedule_add(Schedule *schedule, Alarm *alarm) {
    schedule->alarms = grow_array(schedule->alarms, schedule->count, sizeof(Alarm *));
    place(schedule, alarm, schedule->count++);
    schedule_move(schedule, alarm, alarm->at_ms);
}

void schedule_remove(Schedule *schedule, Alarm *alarm) {
    Alarm *last = schedule->alarms[--schedule->count];
    if (last != alarm) {
        place(schedule, last, alarm->slot);
        schedule_move(schedule, last, last->at_ms);
    }
}

Alarm *schedule_first(const Schedule *schedule) {
    return schedule->count > 0 ? schedule->alarms[0] : NULL;
}

void schedule_free(Schedule *schedule) {
    free(schedule->alarms);
    *schedule = (Schedule){0};
}
