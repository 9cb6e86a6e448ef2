#include "games/roster.h"

#include <string.h>

#include "base/memory.h"

const char *const CARD_LEVEL_NAMES[] = {"all", "easy", "pictures", NULL};

void roster_add(Roster *roster, Seat seat) {
    roster->seats = reallocate(roster->seats, roster->count + 1, sizeof(Seat));
    roster->seats[roster->count++] = seat;
}

Seat roster_take(Roster *roster, int number) {
    int index = roster_index(roster, number);
    Seat seat = roster->seats[index];
    roster->count--;
    memmove(&roster->seats[index], &roster->seats[index + 1],
            (roster->count - index) * sizeof(Seat));
    return seat;
}

int roster_index(const Roster *roster, int number) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].number == number) {
            return i;
        }
    }
    return NONE;
}

const Seat *roster_find(const Roster *roster, int number) {
    int index = roster_index(roster, number);
    return index == NONE ? NULL : &roster->seats[index];
}

bool roster_has_pupils(const Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].is_pupil) {
            return true;
        }
    }
    return false;
}

bool roster_all_hear(const Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].needs.cant_hear) {
            return false;
        }
    }
    return true;
}

const Seat *roster_only_person(const Roster *roster) {
    const Seat *person = NULL;
    int people = 0;
    for (int i = 0; i < roster->count; i++) {
        if (!seat_is_computer(&roster->seats[i])) {
            person = &roster->seats[i];
            people++;
        }
    }
    return people == 1 ? person : NULL;
}

SeatSet roster_all(const Roster *roster) {
    SeatSet set = {.count = roster->count};
    for (int i = 0; i < roster->count; i++) {
        set.numbers[i] = roster->seats[i].number;
    }
    return set;
}

SeatSet roster_of_device(const Roster *roster, int device) {
    SeatSet set = {0};
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].device == device) {
            set.numbers[set.count++] = roster->seats[i].number;
        }
    }
    return set;
}

SeatSet roster_of_team(const Roster *roster, int team) {
    SeatSet set = {0};
    for (int i = 0; i < roster->count; i++) {
        if (roster->seats[i].team == team) {
            set.numbers[set.count++] = roster->seats[i].number;
        }
    }
    return set;
}

json_t *masked_name_json(int number) {
    return number == NONE ? json_string("#") : json_sprintf("#%d", number + 1);
}

json_t *roster_name_json(const Roster *roster, int number) {
    const Seat *seat = roster_find(roster, number);
    return seat && seat->is_masked ? masked_name_json(number) : json_string(seat ? seat->name : "");
}

bool seat_is_computer(const Seat *seat) {
    return seat && seat->device == NONE;
}

void needs_read(Needs *needs, Fields *fields) {
    needs->cant_hear = fields_bool_or(fields, "cant_hear", needs->cant_hear);
    needs->cant_see = fields_bool_or(fields, "cant_see", needs->cant_see);
    needs->team_describes =
        fields_bool_or(fields, "team_describes", needs->team_describes) && needs->cant_see;
}

void needs_show(const Needs *needs, json_t *seat) {
    if (needs->cant_hear) {
        put_bool(seat, "cant_hear", true);
    }
    if (needs->cant_see) {
        put_bool(seat, "cant_see", true);
    }
    if (needs->team_describes) {
        put_bool(seat, "team_describes", true);
    }
}

bool seat_set_has(const SeatSet *set, int number) {
    for (int i = 0; i < set->count; i++) {
        if (set->numbers[i] == number) {
            return true;
        }
    }
    return false;
}

void seat_set_add(SeatSet *set, int number) {
    if (!seat_set_has(set, number) && set->count < MAX_SEATS) {
        set->numbers[set->count++] = number;
    }
}

void seat_set_remove(SeatSet *set, int number) {
    int kept = 0;
    for (int i = 0; i < set->count; i++) {
        set->numbers[kept] = set->numbers[i];
        kept += set->numbers[i] != number;
    }
    set->count = kept;
}

json_t *seat_set_json(const SeatSet *set) {
    return json_ints(set->numbers, set->count);
}

SeatSet seat_set_read(Fields *fields, const char *name) {
    int numbers[MAX_SEATS];
    int count = fields_ints(fields, name, MAX_SERIAL, numbers, MAX_SEATS);
    SeatSet set = {0};
    for (int i = 0; i < count; i++) {
        seat_set_add(&set, numbers[i]);
    }
    fields_require(fields, name, set.count == count);
    return set;
}
